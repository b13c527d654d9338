import type { Random } from '../../../../cards/random.ts';
import { shuffled } from '../../../../cards/shuffle.ts';
import type { Board } from '../../solver/board.ts';
import { rankIn } from '../../solver/codes.ts';

/** The cards that the player has yet to see. They come to light in the order of a guess, wherever a card is shown. */
export class Unseen {
  /** The next to be shown is at `total - 1`, and those after it have been shown. */
  readonly cards: Uint8Array;
  total: number;
  readonly ofRank = new Int32Array(16);

  constructor(cards: readonly number[]) {
    this.cards = Uint8Array.from(cards);
    this.total = cards.length;
    for (const card of cards) this.ofRank[rankIn(card)]!++;
  }

  /** Orders for `cards`, while none has been shown. Their first cards are evenly spaced among the ranks. */
  spreadGuesses(count: number, random: Random): Uint8Array[] {
    const inOrder = [...this.cards].toSorted((one, other) => one - other);
    const byRank = shuffled(inOrder, random).toSorted((one, other) => rankIn(one) - rankIn(other));
    const offset = random.below(byRank.length);
    return Array.from({ length: count }, (_, guess) => {
      const first = Math.floor((guess * byRank.length + offset) / count);
      const others = byRank.filter((_card, at) => at !== first);
      return Uint8Array.of(...shuffled(others, random), byRank[first]!);
    });
  }

  /** Shows every card that the board awaits. */
  showOn(board: Board): void {
    for (let place = board.awaitedPlace; place >= 0; place = board.awaitedPlace) {
      const card = this.cards[--this.total]!;
      this.ofRank[rankIn(card)]!--;
      board.show(place, card);
    }
  }

  /** Takes back the cards that were shown, until so many are unseen. */
  hideAgain(total: number): void {
    while (this.total < total) this.ofRank[rankIn(this.cards[this.total++]!)]!++;
  }
}
