import type { Card } from '../../../cards/card.ts';
import { cardMove, DRAW, type Move, movedCard, targetOf } from '../../../engine/move.ts';
import { fitsOn } from '../legality.ts';
import { play } from '../play.ts';
import { type KlondikePosition, placeOf } from '../position.ts';
import { packCard, unpackCard } from './bits.ts';
import { Board, GOES_HOME } from './board.ts';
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

/**
 * The fewest real moves that make the steps, with the turning and the hops between twins put back. The rules
 * referee every one.
 *
 * When a card is laid with both twins free, the twin that goes home first is left uncovered, which saves a hop.
 */
export function movesOf(first: KlondikePosition, steps: readonly number[]): Move[] {
  const moves: Move[] = [];
  let position = first;
  const make = (move: Move): void => {
    const next = play(position, move);
    if (!next.ok) throw new Error(`The search proposed ${move}, which breaks the rule ${next.error.code}`);
    position = next.value;
    moves.push(move);
  };
  const lay = (card: Card, index: number): void => {
    const tops = position.columns.map(({ faceUp }) => faceUp.at(-1));
    const one = tops.findIndex((top) => fitsOn(card, top));
    const other = tops.findLastIndex((top) => fitsOn(card, top));
    const [host, twin] = [tops[one], tops[other]];
    const hasChoice = host !== undefined && twin !== undefined && host !== twin;
    const spared = hasChoice ? hostToSpare(card, host, twin, steps.slice(index + 1)) : undefined;
    make(cardMove(card, 1 + (hasChoice && spared === host ? other : one)));
  };

  steps.forEach((step, index) => {
    const card = unpackCard(step & ~GOES_HOME);
    const place = placeOf(position, card);
    if (place.pile === 'stock' || place.pile === 'waste') {
      const lastPass = position.pass + 1;
      while (position.waste.at(-1) !== card && position.pass <= lastPass) make(DRAW);
    } else if (place.pile === 'column' && step & GOES_HOME) {
      const cover = position.columns[place.column]!.faceUp[place.index + 1];
      if (cover !== undefined) lay(cover, index);
    }
    if (step & GOES_HOME) make(cardMove(card, 'f'));
    else lay(card, index);
  });
  return moves;
}

/** Which of two free twins `guest` should not be laid on. */
function hostToSpare(guest: Card, host: Card, twin: Card, later: readonly number[]): Card {
  let isGuestThere = true;
  for (const step of later) {
    const card = unpackCard(step & ~GOES_HOME);
    // Once the guest has left, it is the guest's own twin that may be in the way, on the host that was spared.
    if (card === guest) isGuestThere = !(step & GOES_HOME);
    else if (step & GOES_HOME && (card === host || card === twin)) {
      return isGuestThere === (card === host) ? host : twin;
    }
  }
  return twin;
}
