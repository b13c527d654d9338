import { ACE, KING, rankOf } from '../cards/card.ts';
import type { KitRefusal } from './codes.ts';
import type { Home } from './patience.ts';

/** A waste that takes a card one rank above or below its top, in any suit. */
export function wasteOfNeighbours({ kingMeetsAce }: { kingMeetsAce: boolean }): Home<KitRefusal> {
  function neighboursOf(rank: number): number[] {
    const ranks = [rank - 1, rank + 1];
    return kingMeetsAce
      ? ranks.map((each) => ((each + KING - 1) % KING) + 1)
      : ranks.filter((each) => each >= ACE && each <= KING);
  }
  return {
    kind: 'waste',
    allows: (card, top) => neighboursOf(rankOf(top)).includes(rankOf(card)),
    refusal: (card, top) =>
      Math.abs(rankOf(card) - rankOf(top)) === KING - ACE
        ? { code: 'king-and-ace' }
        : { code: 'not-a-neighbour', top, wanted: neighboursOf(rankOf(top)) },
  };
}
