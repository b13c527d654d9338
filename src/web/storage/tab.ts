// What one tab keeps through a reload. It lives in the tab's history entry, which needs no storage.
import * as v from 'valibot';

const memorySchema = v.object({
  gameId: v.optional(v.string()),
  /** Whether that game is a past one that is only being looked at. */
  isLooking: v.optional(v.boolean()),
  /** Whether its solution is on show. */
  showsSolution: v.optional(v.boolean()),
  /** What the dock under it shows. */
  guide: v.optional(v.picklist(['answer', 'with-undo', 'without-undo'])),
  /** A result that came in a link, as the link wrote it, and the deal that it is for. */
  toBeat: v.optional(v.object({ link: v.string(), result: v.string() })),
  /** That game itself, if no storage would take it. */
  note: v.optional(v.string()),
});

type Memory = v.InferOutput<typeof memorySchema>;

let memory: Memory = {};
let address = '';

export function readEntry(): void {
  memory = v.parse(v.fallback(memorySchema, {}), history.state);
  address = location.href;
}

export function remembered(): Memory {
  return memory;
}

export function remember(changes: Memory): void {
  memory = { ...memory, ...changes };
  writeEntry();
}

export function changeAddress(change: (query: URLSearchParams) => void): void {
  const changed = new URL(address);
  change(changed.searchParams);
  address = changed.href;
  writeEntry();
}

/** A spare entry lies on top of the page's own, for Back to take away. */
export function isOnSpareEntry(): boolean {
  return v.is(v.object({ isSpare: v.literal(true) }), history.state);
}

/** Both entries are the same page, so whichever comes on top is brought up to date. */
export function writeEntry({ isSpare = isOnSpareEntry() } = {}): void {
  try {
    history[isSpare && !isOnSpareEntry() ? 'pushState' : 'replaceState']({ ...memory, isSpare }, '', address);
  } catch {
    // Safari refuses more than a hundred changes in a short time. The next one makes up for it.
  }
}
