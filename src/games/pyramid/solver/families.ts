import { KING } from '../../../cards/card.ts';
import { SPOTS } from '../position.ts';
import type { Board } from './board.ts';
import { CLEARED_BEFORE } from './spots.ts';

const FAMILIES = 6;
const UNTRIED = 0;
const CAN_GO = 1;
const CANNOT_GO = 2;

/**
 * A family is the cards of two ranks that add up to 13. Each plays an easier game alone, with the other cards gone
 * and the whole talon in play. A real win is a win of each of those games, so losing one proves a state lost.
 */
export class Families {
  readonly #board: Board;
  readonly #members: number[][] = Array.from({ length: FAMILIES }, () => []);
  /** By family, and by the set of its members that are left. */
  readonly #verdicts = new Uint8Array(FAMILIES << 8);

  constructor(board: Board) {
    this.#board = board;
    board.ranks.forEach((rank, card) => {
      if (rank !== 0 && rank !== KING) this.#members[this.#familyOf(card)]!.push(card);
    });
  }

  canAllGo(pyramid: number, talon: number): boolean {
    return this.#members.every(([card]) => card === undefined || this.canGo(card, pyramid, talon));
  }

  /** Whether this card's family can win its game. */
  canGo(card: number, pyramid: number, talon: number): boolean {
    const family = this.#familyOf(card);
    const members = this.#members[family]!;
    let left = 0;
    for (let index = 0; index < members.length; index++) {
      const member = members[index]!;
      left |= ((member < SPOTS ? pyramid >> member : talon >> (member - SPOTS)) & 1) << index;
    }
    return this.#canWin(family, left);
  }

  #familyOf(card: number): number {
    const rank = this.#board.ranks[card]!;
    return Math.min(rank, KING - rank) - 1;
  }

  #canWin(family: number, left: number): boolean {
    return (
      (this.#verdicts[(family << 8) | left] === UNTRIED
        ? this.#try(family, left)
        : this.#verdicts[(family << 8) | left]) === CAN_GO
    );
  }

  #try(family: number, left: number): number {
    const { ranks, mustClearTalon } = this.#board;
    const members = this.#members[family]!;
    let spots = 0;
    for (let index = 0; index < members.length; index++) {
      if ((left >> index) & 1 && members[index]! < SPOTS) spots |= 1 << members[index]!;
    }
    let free = 0;
    for (let index = 0; index < members.length; index++) {
      if (members[index]! >= SPOTS || (CLEARED_BEFORE[members[index]!]! & spots) === 0)
        free |= left & (1 << index);
    }
    let isWon = (mustClearTalon ? left : spots) === 0;
    for (let first = 0; first < members.length && !isWon; first++) {
      for (let second = 0; second < first && !isWon; second++) {
        const pair = (1 << first) | (1 << second);
        const isPair = (free & pair) === pair && ranks[members[first]!] !== ranks[members[second]!];
        isWon = isPair && this.#canWin(family, left ^ pair);
      }
    }
    return (this.#verdicts[(family << 8) | left] = isWon ? CAN_GO : CANNOT_GO);
  }
}
