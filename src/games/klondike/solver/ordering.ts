import { bitIndex, countBits } from '../../../solver/bits.ts';
import { borrowWords, returnWords } from '../../../solver/spare-words.ts';
import type { Board } from './board.ts';
import { PRIORITIES } from './frontier.ts';

/** About as many turns as a pass is worth. */
const PASS_COST = 20;
const FAMILY_BITS = 12;
/** What a state loses in priority each time that the number of its family doubles. */
const FAMILIARITY_COST = 6;
const FIRST_TALON_PLACES = 0b11_1111;

function dealtCardsLeft(board: Board): number {
  let left = 0;
  for (let depths = board.depths; depths !== 0; depths >>= 3) left += depths & 7;
  return left;
}

/** Counts the moves that cannot be undone, so that states on one level are fit to compare. */
export function levelOf(board: Board): number {
  return 52 - dealtCardsLeft(board) - countBits(board.talon);
}

/**
 * Lower is better. Progress in the columns beats progress in the talon; after that, what counts is turning as
 * little as possible where passes are scarce, and otherwise keeping cards on the table to build on.
 */
function distanceOf(board: Board): number {
  const { setup, talon, cut, passesLeft } = board;
  if (!setup.limitedPasses) return 2 * dealtCardsLeft(board) + board.cardsHome;
  const turned = countBits(talon & ((1 << cut) - 1)) + (setup.passesLeft - passesLeft) * PASS_COST;
  return dealtCardsLeft(board) + turned;
}

/**
 * Ranks the states of a level. A lost position that looks good spawns countless variations with the same columns
 * and the same start of the talon, so such a family sinks as it grows and lets others have a turn.
 */
export class Ordering {
  readonly #familySizes = borrowWords(1 << FAMILY_BITS);

  release(): void {
    returnWords(this.#familySizes);
  }

  priorityOf(board: Board): number {
    const traits = board.depths | ((board.talon & FIRST_TALON_PLACES) << 21);
    const family = Math.imul(traits, 0x9e37_79b1) >>> (32 - FAMILY_BITS);
    const doublings = bitIndex(++this.#familySizes[family]!);
    return Math.min(PRIORITIES - 1, distanceOf(board) + FAMILIARITY_COST * doublings);
  }
}
