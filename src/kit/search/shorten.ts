import type { Board } from './board.ts';
import { listSteps, MOST_STEPS } from './options.ts';
import { cardIn, type Step, STOCK, stepOf, targetIn } from './steps.ts';
import { NONE } from './tables.ts';

/** A step, and the card that it builds on. That card may be in another column once a step has been left out. */
interface Aim {
  readonly step: Step;
  readonly host: number;
}

const TRIES_IN_A_SLICE = 32;

/** Leaves out each step of a win in turn, and keeps the line if the others still win. */
export function* withoutIdleSteps(board: Board, win: readonly Step[]): Generator<void, Step[]> {
  const options = new Int32Array(MOST_STEPS);
  let line = win.map((step) => played(board, step));
  for (let at = line.length - 1; at >= 0; at--) {
    board.undoTo(at);
    const rest: Aim[] = [];
    for (let next = at + 1; next < line.length && !board.isWon; next++) {
      const step = stepTowards(board, line[next]!, options.subarray(0, listSteps(board, options)));
      if (step !== undefined) rest.push(played(board, step));
    }
    if (board.isWon) line = [...line.slice(0, at), ...rest];
    if (at % TRIES_IN_A_SLICE === 0) yield;
  }
  return line.map(({ step }) => step);
}

function played(board: Board, step: Step): Aim {
  const host = targetIn(step) < STOCK ? board.tops[targetIn(step)]! : NONE;
  board.play(step);
  return { step, host };
}

function stepTowards(board: Board, { step, host }: Aim, options: Int32Array): Step | undefined {
  const wanted = host === NONE ? step : stepOf(cardIn(step), board.pileOf[host]!);
  if (options.includes(wanted)) return wanted;
  // Another column may do as well: an empty one, or that of a card like the host.
  return options.find(
    (other) => cardIn(other) === cardIn(step) && targetIn(other) < STOCK && targetIn(step) < STOCK,
  );
}
