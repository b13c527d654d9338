import { ACE, rankOf } from '../../cards/card.ts';
import { DRAW, movedCard } from '../../engine/move.ts';
import type { PlayedMove } from '../../kit/advice/played-move.ts';
import { topCards } from '../../kit/play.ts';
import { type Board, PILE } from '../../kit/search/board.ts';
import { RANK_OF, SUIT_OF } from '../../kit/search/tables.ts';
import type { Tactics } from '../../kit/search/tactics.ts';
import { outranks, patience } from './patience.ts';
import type { OwnReason } from './words.ts';

const ALL_SUITS = 0b1111;

/** A last row of four suits fills every column and lets no card go, so whatever lies under it stays. */
function endsBlocked({ stock, stockSize, inTableau, tables }: Board): boolean {
  let suits = 0;
  for (let at = 0; at < Math.min(stockSize, tables.piles); at++) suits |= 1 << SUIT_OF[stock[at]!]!;
  return suits === ALL_SUITS && inTableau + stockSize > tables.piles;
}

/** A short column is the nearest to being empty, and only an empty one frees the cards under an ace. */
function outlook({ cards, heights, inTableau }: Board): number {
  let [underAces, unevenness, shortest] = [0, 0, PILE];
  for (let pile = 0; pile < heights.length; pile++) {
    const height = heights[pile]!;
    for (let place = 0; place < height; place++)
      if (RANK_OF[cards[pile * PILE + place]!] === 0) underAces += place;
    unevenness += height * height;
    shortest = Math.min(shortest, height);
  }
  return -inTableau - 0.25 * shortest - 0.3 * underAces - 0.05 * unevenness;
}

function reasonFor({
  card,
  before,
  goesHome,
  freed,
  emptiesPile,
  later: [next],
}: PlayedMove): OwnReason | undefined {
  if (!goesHome && emptiesPile) return before.stock.length > 0 ? { code: 'suits-next-rows' } : undefined;
  if (!goesHome && rankOf(card) === ACE) return { code: 'ace-at-foot' };
  const following = next === undefined || next === DRAW || !next.endsWith('f') ? undefined : movedCard(next);
  const tops = topCards(patience, before);
  if (freed && following && outranks(freed, following) && !tops.some((top) => outranks(top, following)))
    return { code: rankOf(freed) === ACE ? 'frees-ace' : 'frees-higher', card: following, next: freed };
  if (!goesHome || emptiesPile || (freed && following === freed)) return undefined;
  const higher = tops.filter((top) => outranks(top, card));
  const ace = higher.find((top) => rankOf(top) === ACE);
  return { code: ace ? 'outranked-by-ace' : 'outranked', card, next: ace ?? higher[0]! };
}

export const tactics: Tactics = {
  // Until the next row, the highest top card of a suit can only rise. So a card that can go must go before that row,
  // and going at once only shows the card beneath it sooner.
  isSafeHome: () => true,
  isHopeless: endsBlocked,
  isDepthFirst: true,
  distance: ({ inTableau, stockSize }) => 4 * inTableau + stockSize,
  outlook,
  // Wins are so rare that a small lead is mostly noise, which would make for odd hints.
  leadToOverrule: 1.5,
  calibration: { slope: 1.01, lift: 0.08 },
  reasonFor,
};
