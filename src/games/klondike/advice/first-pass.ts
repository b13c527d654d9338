import { DRAW, type Move } from '../../../engine/move.ts';
import { safeMove } from '../safe.ts';
import { distinct, turningMoves, wastePlays } from './observations.ts';
import { worthAfterLooking } from './search/after-looking.ts';
import type { Option, Thinking } from './thinking.ts';

const GUESSES = 32;

/**
 * With unlimited passes, looking through the stock costs no chance, so the expert's planning waits until it is done.
 * Only a safe move comes before that. The guesses give the chance, and the order of the other moves.
 */
export function* chooseInFirstPass(thinking: Thinking): Generator<void, Option[]> {
  const { view, imagined, wantsChance, wantsOthers } = thinking;
  const others = wantsOthers ? [...distinct(turningMoves(imagined)), ...wastePlays(imagined)] : [];
  const lines = [[], ...others.map((move) => [move])];
  const options = lines.map((moves) => ({ moves, win: 0, value: 0 }));
  for (let guess = 0; guess < (wantsChance || wantsOthers ? GUESSES : 0); guess++) {
    for (const [index, { win, value }] of worthAfterLooking(thinking, lines).entries()) {
      options[index]!.win += win / GUESSES;
      options[index]!.value += value / GUESSES;
    }
    yield;
  }
  const { win } = options[0]!;
  const look = Array<Move>(Math.ceil(view.stock.length / view.rules.draw)).fill(DRAW);
  const ranking = [
    { moves: look, win },
    ...options.slice(1).toSorted((one, other) => other.value - one.value),
  ];
  const safe = safeMove(imagined);
  return safe === undefined ? ranking : [{ moves: [safe], win }, ...ranking];
}
