import { KING } from '../../cards/card.ts';
import { type Board, PILE } from '../../kit/search/board.ts';
import { HOME } from '../../kit/search/steps.ts';
import { CARDS, NONE, RANK_OF, SUIT_OF } from '../../kit/search/tables.ts';
import type { Tactics } from '../../kit/search/tactics.ts';
import { lowestBitIndex } from '../../solver/bits.ts';
import { isDeadlocked } from './deadlock.ts';

/** The face-up cards that do not fit on what they lie on. A face-down card takes none. */
function misfits({ cards, heights, faceDown, tables }: Board): number {
  let count = 0;
  for (let pile = 0; pile < heights.length; pile++) {
    let host = faceDown[pile] === 0 ? NONE : -1;
    for (let place = faceDown[pile]!; place < heights[pile]!; place++) {
      const card = cards[pile * PILE + place]!;
      if (host < 0 || tables.fits[host * CARDS + card] === 0) count++;
      host = card;
    }
  }
  return count;
}

const lowestOfSuit = new Uint8Array(4);

/** The cards that lie above a lower one of their suit, and so must move before either can go home. */
function blockers({ cards, heights }: Board): number {
  let count = 0;
  for (let pile = 0; pile < heights.length; pile++) {
    lowestOfSuit.fill(KING);
    for (let place = 0; place < heights[pile]!; place++) {
      const card = cards[pile * PILE + place]!;
      if (RANK_OF[card]! > lowestOfSuit[SUIT_OF[card]!]!) count++;
      else lowestOfSuit[SUIT_OF[card]!] = RANK_OF[card]!;
    }
  }
  return count;
}

export const tactics: Tactics = {
  // A top card is of use only to lie on, and no card comes back from home.
  isSafeHome: ({ tables, pileOf }, card) => tables.guests[card]!.every((guest) => pileOf[guest] === HOME),
  isHopeless: isDeadlocked,
  distance: (board) => board.toClear + 5 * board.allFaceDown + 2 * (blockers(board) + misfits(board)),
  // Each card that is built on a host uses that host up. So the deepest column is dug, with as little building as can be.
  outlook: (board) => (board.faceDown[lowestBitIndex(board.uncovered)]! + misfits(board)) / 2,
  judging: 'glances',
  calibration: { slope: 0.7, lift: -0.82 },
};
