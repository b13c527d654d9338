import { type Card, ORDERED_DECK, rankOf, suitOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { type Layout, layoutProblem } from './layout.ts';
import type { LayoutProblem } from '../position-problem.ts';
import type { KlondikeRules } from './rules.ts';

/** What a person can see of a game on a real table. */
export interface Sketch {
  readonly columns: readonly { readonly faceDown: number; readonly faceUp: readonly Card[] }[];
  readonly foundationTops: readonly Card[];
  readonly waste: readonly Card[];
}

export function namedIn({ columns, foundationTops, waste }: Sketch): Card[] {
  const isHome = (card: Card): boolean =>
    foundationTops.some((top) => suitOf(top) === suitOf(card) && rankOf(top) >= rankOf(card));
  return [...ORDERED_DECK.filter(isHome), ...columns.flatMap(({ faceUp }) => faceUp), ...waste];
}

/** The cards that are not named stand in for the face-down ones, and the rest of them are an unseen stock. */
export function layoutOfSketch(sketch: Sketch, rules: KlondikeRules): Result<Layout, LayoutProblem> {
  const named = namedIn(sketch);
  const rest = ORDERED_DECK.filter((card) => !named.includes(card));
  const count = named.length + sketch.columns.reduce((sum, { faceDown }) => sum + faceDown, 0);
  if (count > ORDERED_DECK.length) return fail({ code: 'not-a-deck', count, doubled: [], missing: [] });
  const foundations = { C: 0, D: 0, H: 0, S: 0 };
  for (const top of sketch.foundationTops) foundations[suitOf(top)] = rankOf(top);
  const columns = sketch.columns.map(({ faceDown, faceUp }) => ({
    faceDown: rest.splice(0, faceDown),
    faceUp,
  }));
  const layout = { columns, foundations, stock: rest, waste: sketch.waste, pass: 1 };
  const problem = layoutProblem(layout, rules);
  return problem === undefined ? ok(layout) : fail(problem);
}
