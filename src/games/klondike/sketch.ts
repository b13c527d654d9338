import { type Card, cardOf, ORDERED_DECK, rankOf, suitOf, SUITS } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { namedIn, type NamedLayout, type RealCards, type Sketch } from '../../engine/sketch.ts';
import type { LayoutProblem, TooManyLeft } from './codes.ts';
import { type KlondikeLayout, layoutProblem } from './layout.ts';
import { fitsOn } from './legality.ts';
import { COLUMN_COUNT } from './position.ts';
import type { KlondikeRules } from './rules.ts';

/** The cards that are not named stand in for the face-down ones, and the rest of them are an unseen stock. */
export function layoutOfSketch(
  sketch: Sketch,
  rules: KlondikeRules,
): Result<KlondikeLayout, LayoutProblem | TooManyLeft> {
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
  if (problem?.code === 'stock-too-large') return fail({ code: 'too-many-left', count: problem.count });
  return problem === undefined ? ok(layout) : fail(problem);
}

export function sketchOf({ columns, foundations, waste }: KlondikeLayout): Sketch {
  return {
    columns: columns.map(({ faceDown, faceUp }) => ({ faceDown: faceDown.length, faceUp })),
    foundationTops: SUITS.flatMap((suit) => (foundations[suit] > 0 ? [cardOf(foundations[suit], suit)] : [])),
    waste,
  };
}

/** Cards that were named as they turned up keep their places, counted from the top of each pile. */
export function withTurnedCardsOf(
  earlier: NamedLayout<KlondikeLayout>,
  { layout, named }: NamedLayout<KlondikeLayout>,
): NamedLayout<KlondikeLayout> {
  const hiddenPiles = ({ columns, stock }: KlondikeLayout): Card[][] => [
    [...stock],
    ...columns.map(({ faceDown }) => faceDown.toReversed()),
  ];
  const before = hiddenPiles(earlier.layout);
  const kept = hiddenPiles(layout).map((pile, index) =>
    pile.map((_, depth) => {
      const card = before[index]![depth];
      return card && earlier.named.includes(card) && !named.includes(card) ? card : undefined;
    }),
  );
  const allNamed = [...named, ...kept.flat().filter((card) => card !== undefined)];
  const standIns = ORDERED_DECK.filter((card) => !allNamed.includes(card));
  const [stock = [], ...faceDown] = kept.map((pile) => pile.map((card) => card ?? standIns.shift()!));
  const columns = layout.columns.map(({ faceUp }, index) => ({
    faceDown: faceDown[index]!.toReversed(),
    faceUp,
  }));
  return { layout: { ...layout, columns, stock }, named: allNamed };
}

export const realCards: RealCards<KlondikeRules, KlondikeLayout> = {
  columns: COLUMN_COUNT,
  mostFaceDown: COLUMN_COUNT - 1,
  // Naming cards takes time, and a person at a table sees no hidden ones, so there is no clock or open cards.
  ruleNames: ['draw', 'passes', 'takeBack', 'scoring'],
  freshHelp: { nb: 'Tast inn de sju kortene du ser.', en: 'Tap in the seven cards that you see.' },
  fitsOn,
  layoutOf: layoutOfSketch,
  sketchOf,
  withTurnedCardsOf,
};
