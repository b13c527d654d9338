import { bitIndex, lowestBit } from '../../../../solver/bits.ts';
import { ALL_CARDS, BLACK, KINGS, nextHome, RED } from '../bits.ts';
import { BASE, type Board, GOES_HOME, HOME, UP } from '../board.ts';
import { turnedUp, withinPass } from '../talon.ts';
import type { PricedBoard } from './priced-board.ts';

/** Four cards can go home, and each of the seven columns has at most four cards that fit it. */
export const MOST_OPTIONS = 32;

/** Writes the steps that are worth trying into `steps`, and gives their number. */
export function listOptions(priced: PricedBoard, steps: Int32Array): number {
  const { board } = priced;
  const { sets, setup } = board;
  const places = reachablePlaces(board);
  const kingsFit = board.emptyColumns > 0 ? KINGS : 0;
  let count = 0;
  for (let colour = BLACK; colour <= RED; colour++) {
    const home = sets[HOME + colour]!;
    const rising = nextHome(home) & sets[UP + colour]! & board.vacancies(colour);
    // A safe card must go home some time, and it costs a single move now.
    const due = rising & board.safeRanks(colour) & ~priced.covered(colour);
    if (due !== 0) return append(steps, 0, lowestBit(due), colour * 32 + GOES_HOME);

    const offered = cardsAt(board, places, colour);
    // A card that is safe at home is never needed below.
    const fetchable = setup.takeBack ? home & ~(home >> 1) & ~board.safeRanks(colour) : 0;
    const fitting = ((board.vacancies(colour ^ 1) >> 1) & ALL_CARDS) | kingsFit;
    count = append(steps, count, rising | (nextHome(home) & offered), colour * 32 + GOES_HOME);
    count = append(steps, count, fitting & (sets[BASE + colour]! | offered | fetchable), colour * 32);
  }
  return count;
}

function reachablePlaces({ talon, cut, passesLeft, setup }: Board): number {
  const hasNextPass = !setup.limitedPasses || passesLeft > 0;
  return withinPass(talon, cut, setup.draw) | (hasNextPass ? turnedUp(talon, setup.draw) : 0);
}

function cardsAt({ setup }: Board, places: number, colour: number): number {
  let cards = 0;
  for (let rest = places; rest !== 0; rest &= rest - 1) {
    const card = setup.talonCards[bitIndex(lowestBit(rest))]!;
    if (card >> 5 === colour) cards |= 1 << card;
  }
  return cards;
}

function append(steps: Int32Array, from: number, cards: number, offset: number): number {
  let count = from;
  for (let rest = cards; rest !== 0; rest &= rest - 1) steps[count++] = offset + bitIndex(lowestBit(rest));
  return count;
}
