import { DRAW, type Move } from '../../../engine/move.ts';
import { safeMove } from '../safe.ts';
import { distinct, turningMoves, wastePlays } from './observations.ts';
import { worthAfterLooking } from './search/after-looking.ts';
import type { Option, Thinking } from './thinking.ts';

const GUESSES = 32;

/**
 * With unlimited passes, looking through the stock costs no chance, so the expert's planning waits until it is done.
 * A move comes before that only if it is safe, or is about as good whatever the stock turns out to hold.
 */
export function* chooseInFirstPass(thinking: Thinking): Generator<void, Option[]> {
  const { view, imagined, effort } = thinking;
  const look = Array<Move>(Math.ceil(view.stock.length / view.rules.draw)).fill(DRAW);
  const lines = [[], ...[...distinct(turningMoves(imagined)), ...wastePlays(imagined)].map((move) => [move])];
  const options = lines.map((line) =>
    line.length === 0 ? { moves: look, win: 0, value: 0 } : { moves: line, win: 0, value: effort.impatience },
  );
  for (let guess = 0; guess < GUESSES; guess++) {
    for (const [index, { win, value }] of worthAfterLooking(thinking, lines).entries()) {
      options[index]!.win += win / GUESSES;
      options[index]!.value += value / GUESSES;
    }
    yield;
  }
  const ranking = options.toSorted((one, other) => other.value - one.value);
  const safe = safeMove(imagined);
  return safe === undefined ? ranking : [{ moves: [safe], win: ranking[0]!.win }, ...ranking];
}
