import type { Card } from '../../cards/card.ts';
import { fitsOn } from '../../games/klondike/legality.ts';
import { play } from '../../games/klondike/play.ts';
import { type KlondikePosition, placeOf } from '../../games/klondike/position.ts';
import { cardMove, DRAW, type Move } from '../../games/move.ts';
import { unpackCard } from './bits.ts';
import { GOES_HOME } from './board.ts';

/** Puts back the turning and the hops between twins that the search leaves out. The rules referee every move. */
export function realise(first: KlondikePosition, steps: readonly number[]): Move[] {
  const moves: Move[] = [];
  let position = first;
  const make = (move: Move): void => {
    const next = play(position, move);
    if (!next.ok) throw new Error(`The solver proposed ${move}, which breaks the rule ${next.error.code}`);
    position = next.value;
    moves.push(move);
  };
  const toColumn = (card: Card): Move =>
    cardMove(card, 1 + position.columns.findIndex(({ faceUp }) => fitsOn(card, faceUp.at(-1))));

  for (const step of steps) {
    const card = unpackCard(step & ~GOES_HOME);
    const place = placeOf(position, card);
    if (place.pile === 'stock' || place.pile === 'waste') {
      const lastPass = position.pass + 1;
      while (position.waste.at(-1) !== card && position.pass <= lastPass) make(DRAW);
    } else if (place.pile === 'column' && step & GOES_HOME) {
      const cover = position.columns[place.column]!.faceUp[place.index + 1];
      if (cover !== undefined) make(toColumn(cover));
    }
    make(step & GOES_HOME ? cardMove(card, 'f') : toColumn(card));
  }
  return moves;
}
