import { shuffled } from '../../../cards/shuffle.ts';
import { type CardMove, DRAW, type Move, movedCard } from '../../../engine/move.ts';
import { safeMove } from '../safe.ts';
import { packCard } from '../solver/bits.ts';
import { FULL_PRUNING } from '../solver/pruning.ts';
import { Setup } from '../solver/setup.ts';
import { imagine, unseenCards } from '../view.ts';
import { cardMoves, goesHome, turningMoves } from './observations.ts';
import { BlindBoard } from './search/blind-board.ts';
import { Planner } from './search/planner.ts';
import { TRIAL_PLANNING } from './search/race.ts';
import type { Choice, Thinking } from './thinking.ts';

const GUESSES = 32;

/**
 * With unlimited passes, looking through the stock costs no chance, so all real planning waits until it is done.
 * A move comes before that only if it is safe, or is about as good whatever the stock turns out to hold.
 */
export function* chooseInFirstPass({
  view,
  imagined,
  network,
  effort,
  random,
}: Thinking): Generator<void, Choice> {
  const look = Array<Move>(Math.ceil(view.stock.length / view.rules.draw)).fill(DRAW);
  const fromWaste = cardMoves(imagined).filter((move) => movedCard(move) === view.waste.at(-1));
  // Two hosts are twins, and two empty columns are alike.
  const moves = [...turningMoves(imagined), ...fromWaste].filter(
    (move, index, all) =>
      index ===
      all.findIndex((other) => movedCard(other) === movedCard(move) && goesHome(other) === goesHome(move)),
  );
  const options = [undefined, ...moves].map((move) => ({
    move,
    win: 0,
    value: move ? effort.impatience : 0,
  }));

  const unseen = unseenCards(view);
  for (let guess = 0; guess < GUESSES; guess++) {
    const setup = new Setup(imagine(view, shuffled(unseen, random)), FULL_PRUNING);
    const planner = new Planner(setup, network);
    for (const option of options) {
      planner.search(afterLooking(setup, option.move), TRIAL_PLANNING);
      option.win += planner.best.win / GUESSES;
      option.value += planner.best.value / GUESSES;
    }
    yield;
  }
  const ranking = options.toSorted((one, other) => other.value - one.value);
  const safe = safeMove(imagined);
  const lines = ranking.map(({ move }) => (move === undefined ? look : [move]));
  return { lines: safe === undefined ? lines : [[safe], ...lines], win: ranking[0]!.win };
}

function afterLooking(setup: Setup, move: CardMove | undefined): BlindBoard {
  const board = new BlindBoard(setup);
  board.loadSeen(0);
  if (move !== undefined) board.move(packCard(movedCard(move)), goesHome(move));
  board.cut = 0;
  board.settle();
  return board;
}
