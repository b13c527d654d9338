import { type Card, ORDERED_DECK } from '../cards/card.ts';
import { cardsOnFoundations, type Layout, looseCards, type Sketch } from '../engine/layout.ts';
import type { Outline, TableauPlace } from '../engine/outline.ts';
import type { LayoutProblem } from '../engine/position-problem.ts';
import type { Rules } from '../engine/position.ts';
import { numberInRow, type Patience, pileCount } from './patience.ts';
import type { KitPosition } from './position.ts';

export function outlineOf(patience: Patience): Outline {
  const { home, dealing } = patience;
  return {
    cards: ORDERED_DECK,
    tableau: Array.from({ length: pileCount(patience) }, (_, pile) => placeOf(patience, pile)),
    stock: ORDERED_DECK.length - dealing.length - (home.kind === 'waste' ? 1 : 0),
    passes: 1,
    home: home.kind === 'discard' ? 'removed' : home.kind,
    ...(home.kind === 'discard' && {
      dealsRows: true,
      ownProblem: stayingProblem(
        ORDERED_DECK.filter((card) => !ORDERED_DECK.some((other) => home.allows(card, other))),
      ),
    }),
  };
}

/** Each card that can never leave needs a place on the table or in the stock. */
function stayingProblem(staying: readonly Card[]): (sketch: Sketch) => LayoutProblem | undefined {
  return (sketch) => {
    const inPlay = looseCards({ ...sketch, removed: [] });
    const missing = staying.filter((card) => !inPlay.includes(card));
    const hasRoom = missing.length <= inPlay.filter((card) => card === null).length;
    const card = missing.find((each) => sketch.removed?.includes(each)) ?? (hasRoom ? undefined : missing[0]);
    return card && { code: 'never-leaves', card };
  };
}

function placeOf({ dealing, figure, building, home }: Patience, pile: number): TableauPlace {
  const dealt = dealing.filter((each) => each.pile === pile);
  const spot = figure?.[pile];
  return {
    mostFaceDown: dealt.filter(({ faceUp }) => !faceUp).length,
    ...(building === undefined && home.kind !== 'discard' && { mostCards: dealt.length }),
    ...(spot && { spot: { row: spot.row, number: numberInRow(figure, pile), coveredBy: spot.coveredBy } }),
  };
}

export function setUp<Own extends Rules>(layout: Layout, rules: Own): KitPosition<Own> {
  const { columns, stock, waste, removed = [] } = layout;
  const home = [...cardsOnFoundations(layout), ...removed, ...waste];
  return { rules, tableau: columns, stock, home, run: 0, score: 0 };
}
