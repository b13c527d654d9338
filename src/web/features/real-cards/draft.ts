// What has been entered under "Real cards". It outlasts the dialog, a reload and the game that it starts.
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Card, isCard } from '../../../cards/card.ts';
import type { Rules } from '../../../engine/position.ts';
import { rulesFrom } from '../../../engine/rule-book.ts';
import type { Sketch } from '../../../engine/sketch.ts';
import { FIRST_GAME, ruleEntries, rulesOf } from '../../../games/books.ts';
import { offerOf } from '../../core/offers.ts';

const KEY = 'sjuerkabal.draft';

const cards = v.pipe(v.array(v.custom<Card>(isCard)), v.readonly());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const draftSchema = v.object({
  version: v.literal(1),
  rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  pasted: v.string(),
  sketch: v.object({
    columns: v.pipe(v.array(v.object({ faceDown: count, faceUp: cards })), v.readonly()),
    foundationTops: cards,
    waste: cards,
  }),
  /** The pile that is being entered: a column, then the foundations, then the waste. */
  pile: count,
  /** The game whose start the sketch is to replace. */
  corrects: v.optional(v.string()),
});

type Draft = v.InferOutput<typeof draftSchema>;

/** The game that is being entered. */
export const entered = computed(() => offerOf('realCards'));

const key = computed(() => {
  const { game } = entered.value.book;
  return game === FIRST_GAME ? KEY : `${KEY}.${game}`;
});
const stored = computed(() => readDraft(key.value));
const changed = signal<Readonly<Record<string, Draft>>>({});

export const draft = computed(
  (): Draft =>
    changed.value[key.value] ??
    stored.value ?? { version: 1, rules: {}, pasted: '', sketch: emptySketch(), pile: 0 },
);

export const draftRules = computed(() => rulesOf({ ...draft.value.rules, game: entered.value.book.game }));

export function emptySketch(): Sketch {
  const columns = Array.from({ length: entered.peek().part.columns }, () => ({ faceDown: 0, faceUp: [] }));
  return { columns, foundationTops: [], waste: [] };
}

/** Those of the rules that apply at a real table. */
export function draftRulesOf(rules: Rules): Draft['rules'] {
  return Object.fromEntries(
    ruleEntries(rules).filter(([name]) => entered.peek().part.ruleNames.includes(name)),
  );
}

function readDraft(storedAs: string): Draft | undefined {
  const { book, part } = entered.peek();
  try {
    const read = v.parse(draftSchema, JSON.parse(localStorage.getItem(storedAs)!));
    const fits = read.sketch.columns.length === part.columns && read.pile <= part.columns + 1;
    return fits ? { ...read, rules: draftRulesOf(rulesFrom(book, read.rules)) } : undefined;
  } catch {
    // There is none, or none that can be read.
    return undefined;
  }
}

export function changeDraft(changes: Partial<Draft>): void {
  changed.value = { ...changed.peek(), [key.peek()]: { ...draft.peek(), ...changes } };
  try {
    localStorage.setItem(key.peek(), JSON.stringify(draft.peek()));
  } catch {
    // It still holds for this visit, and the game's own saving reports blocked storage.
  }
}
