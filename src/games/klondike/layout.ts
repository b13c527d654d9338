import { ORDERED_DECK } from '../../cards/card.ts';
import type { Layout, Sketch } from '../../engine/layout.ts';
import type { Outline } from '../../engine/outline.ts';
import type { LayoutProblem } from '../../engine/position-problem.ts';
import { fitsOn } from './legality.ts';
import { cardsHome, COLUMN_COUNT, DEALT_TO_COLUMNS, type KlondikePosition, VEGAS_STAKE } from './position.ts';
import { type KlondikeRules, passLimit } from './rules.ts';

const VEGAS_POINTS_PER_CARD = 5;
/** Any column may be the long one, since some programs deal from the right. */
const TABLEAU = Array.from({ length: COLUMN_COUNT }, () => ({ mostFaceDown: COLUMN_COUNT - 1 }));

export function outline(rules: KlondikeRules): Outline {
  return {
    cards: ORDERED_DECK,
    tableau: TABLEAU,
    stock: ORDERED_DECK.length - DEALT_TO_COLUMNS,
    passes: passLimit(rules),
    home: 'foundations',
    ownProblem,
  };
}

function ownProblem({ columns }: Sketch): LayoutProblem | undefined {
  for (const [index, { faceUp }] of columns.entries()) {
    for (let place = 1; place < faceUp.length; place++) {
      const [column, card, host] = [index + 1, faceUp[place], faceUp[place - 1]];
      if (!card || !host) return { code: 'unknown-in-run', column };
      if (!fitsOn(card, host)) return { code: 'broken-run', column, card, host };
    }
  }
  return undefined;
}

/** Standard scoring starts from nothing, since the moves that led here are not known. */
export function setUp(layout: Layout, rules: KlondikeRules): KlondikePosition {
  const { columns, foundations, stock, waste, pass } = layout;
  const mostHome = cardsHome(layout);
  const score = rules.scoring === 'vegas' ? VEGAS_POINTS_PER_CARD * mostHome - VEGAS_STAKE : 0;
  return { rules, columns, foundations, stock, waste, pass, score, mostHome };
}
