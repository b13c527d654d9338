// What has been entered so far. It outlasts the dialog and a reload.
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Card, isCard, suitOf } from '../../../../cards/card.ts';
import type { Rules } from '../../../../engine/position.ts';
import { parseStoredRules } from '../../../../formats/stored-rules.ts';
import { FIRST_GAME, GAME_IDS, rulesOf } from '../../../../games/books.ts';
import type { Entry } from './entering.ts';

const KEY = 'sjuerkabal.draft';

const card = v.custom<Card>(isCard);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const entrySchema = v.object({
  sheet: v.object({
    isFresh: v.boolean(),
    piles: v.record(v.string(), v.object({ cards: v.array(v.nullable(card)), faceDown: count })),
    pass: count,
    awaitsStock: v.optional(v.boolean()),
  }),
  cursor: v.optional(v.object({ pile: v.string(), index: count })),
});

const draftSchema = v.object({
  version: v.literal(2),
  game: v.picklist(GAME_IDS),
  rules: v.record(v.string(), v.unknown()),
  pasted: v.string(),
  entries: v.record(v.string(), entrySchema),
});

const firstVersionSchema = v.object({
  version: v.literal(1),
  rules: v.record(v.string(), v.unknown()),
  pasted: v.string(),
  sketch: v.object({
    columns: v.array(v.object({ faceDown: count, faceUp: v.array(card) })),
    foundationTops: v.array(card),
    waste: v.array(card),
  }),
});

interface Draft {
  readonly version: 2;
  readonly game: string;
  /** By game. */
  readonly rules: Readonly<Record<string, unknown>>;
  readonly pasted: string;
  /** By `entryName`, or by the id of the game that is being corrected. */
  readonly entries: Readonly<Record<string, Entry>>;
}

export function entryName(game: string, isFresh: boolean): string {
  return `${game} ${isFresh ? 'fresh' : 'under way'}`;
}

/** Version 1 held a game under way of the first game. */
function upgraded({ rules, pasted, sketch }: v.InferOutput<typeof firstVersionSchema>): Draft {
  const piles = Object.fromEntries<Entry['sheet']['piles'][string]>([
    ...sketch.columns.map(
      ({ faceDown, faceUp }, at) =>
        [`column-${at + 1}`, { cards: [...Array<null>(faceDown).fill(null), ...faceUp], faceDown }] as const,
    ),
    ...sketch.foundationTops.map(
      (top) => [`foundation-${suitOf(top)}`, { cards: [top], faceDown: 0 }] as const,
    ),
    ['waste', { cards: sketch.waste, faceDown: 0 }],
  ]);
  const entry = {
    sheet: { isFresh: false, piles, pass: 1 },
    cursor: { pile: 'waste', index: sketch.waste.length },
  };
  const game = FIRST_GAME;
  return {
    version: 2,
    game,
    rules: { [game]: { ...rules, game } },
    pasted,
    entries: { [entryName(game, false)]: entry },
  };
}

function readDraft(): Draft {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY)!);
    return v.is(firstVersionSchema, stored) ? upgraded(stored) : v.parse(draftSchema, stored);
  } catch {
    // There is none, or none that can be read.
    return { version: 2, game: FIRST_GAME, rules: {}, pasted: '', entries: {} };
  }
}

const stored = computed(readDraft);
const changed = signal<Draft | undefined>(undefined);

export const draft = computed(() => changed.value ?? stored.value);

export const draftRules = computed((): Rules => {
  const { game, rules } = draft.value;
  const read = parseStoredRules(rules[game]);
  return read.ok ? read.value : rulesOf({ game });
});

export function changeDraft(changes: Partial<Draft>): void {
  changed.value = { ...draft.peek(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(draft.peek()));
  } catch {
    // It still holds for this visit, and the game's own saving reports blocked storage.
  }
}

export function chooseRules(chosen: Rules): void {
  changeDraft({ game: chosen.game, rules: { ...draft.peek().rules, [chosen.game]: chosen } });
}

export function keepEntry(name: string, entry: Entry | undefined): void {
  const { [name]: _replaced, ...others } = draft.peek().entries;
  changeDraft({ entries: entry ? { ...others, [name]: entry } : others });
}
