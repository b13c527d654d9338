// What has been entered under "Real cards". It outlasts the dialog, a reload and the game that it starts.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { type Card, isCard } from '../../../cards/card.ts';
import { COLUMN_COUNT } from '../../../games/klondike/position.ts';
import { DRAWS, type KlondikeRules, PASSES, SCORINGS } from '../../../games/klondike/rules.ts';
import type { Sketch } from '../../../games/klondike/sketch.ts';

const KEY = 'sjuerkabal.draft';

export const EMPTY_SKETCH: Sketch = {
  columns: Array.from({ length: COLUMN_COUNT }, () => ({ faceDown: 0, faceUp: [] })),
  foundationTops: [],
  waste: [],
};

const cards = v.pipe(v.array(v.custom<Card>(isCard)), v.readonly());
const column = v.object({ faceDown: v.pipe(v.number(), v.integer(), v.minValue(0)), faceUp: cards });

const draftSchema = v.object({
  version: v.literal(1),
  // Naming cards takes time, and a person at a table sees no hidden ones, so there is no clock or open cards.
  rules: v.partial(
    v.object({
      draw: v.picklist(DRAWS),
      passes: v.picklist(PASSES),
      takeBack: v.boolean(),
      scoring: v.picklist(SCORINGS),
    }),
  ),
  pasted: v.string(),
  sketch: v.object({
    columns: v.pipe(v.array(column), v.length(COLUMN_COUNT), v.readonly()),
    foundationTops: cards,
    waste: cards,
  }),
  /** The pile that is being entered. */
  pile: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(COLUMN_COUNT + 1)),
  /** The game whose start the sketch is to replace. */
  corrects: v.optional(v.string()),
});

type Draft = v.InferOutput<typeof draftSchema>;

export const draft = signal<Draft>({ version: 1, rules: {}, pasted: '', sketch: EMPTY_SKETCH, pile: 0 });

export function draftRulesOf({ draw, passes, takeBack, scoring }: KlondikeRules): Draft['rules'] {
  return { draw, passes, takeBack, scoring };
}

export function loadDraft(): void {
  try {
    draft.value = v.parse(draftSchema, JSON.parse(localStorage.getItem(KEY)!));
  } catch {
    // There is none, or none that can be read.
  }
}

export function changeDraft(changes: Partial<Draft>): void {
  draft.value = { ...draft.peek(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(draft.peek()));
  } catch {
    // It still holds for this visit, and the game's own saving reports blocked storage.
  }
}
