import { DRAW, type Move, movedCard, targetOf } from '../../../engine/move.ts';
import type { KlondikePosition } from '../position.ts';
import { KINGS, packCard } from './bits.ts';
import { Board, GOES_HOME } from './board.ts';
import { NO_CARD, Scribe } from './scribe.ts';
import type { Setup } from './setup.ts';

/** A legal line without its turning, and without the moves that only shift a guest between equal places. */
export function stepsOf(setup: Setup, moves: readonly Move[]): number[] {
  const board = new Board(setup);
  board.loadStart();
  board.trace = [];
  for (const move of moves) {
    if (move === DRAW) continue;
    const card = packCard(movedCard(move));
    const goesHome = targetOf(move) === 'f';
    if (goesHome || !(board.guests(card >> 5) & (1 << card))) board.move(card, goesHome);
  }
  return board.trace;
}

/** The fewest real moves that make the steps, with the turning and the hops between twins put back. */
export function movesOf(first: KlondikePosition, steps: readonly number[]): Move[] {
  const scribe = new Scribe(first);
  for (let index = 0; index < steps.length; index++) {
    const card = steps[index]! & ~GOES_HOME;
    const goesHome = card !== steps[index];
    scribe.turnTo(card);
    const laid = goesHome ? scribe.coverOf(card) : card;
    if (laid !== NO_CARD) scribe.lay(laid, columnFor(scribe, laid, steps, index + 1));
    if (goesHome) scribe.sendHome(card);
  }
  return scribe.moves;
}

/** When both twins are free, the one that goes home first is left uncovered, which saves a hop. */
function columnFor(scribe: Scribe, card: number, steps: readonly number[], next: number): number {
  if ((1 << card) & KINGS) return scribe.tops.indexOf(NO_CARD);
  // The two cards of the next rank in the other colour.
  const first = scribe.columnEndingIn((card + 1) ^ 32);
  const second = scribe.columnEndingIn((card + 1) ^ 48);
  const one = Math.min(first, second);
  const other = Math.max(first, second);
  if (one < 0) return other;
  const host = scribe.tops[one]! | GOES_HOME;
  const twin = scribe.tops[other]! | GOES_HOME;
  let isGuestThere = true;
  for (let index = next; index < steps.length; index++) {
    const step = steps[index]!;
    // Once the guest has left, it is the guest's own twin that may be in the way, on the host that was spared.
    if ((step & ~GOES_HOME) === card) isGuestThere = step === card;
    else if (step === host || step === twin) return isGuestThere === (step === host) ? other : one;
  }
  return one;
}
