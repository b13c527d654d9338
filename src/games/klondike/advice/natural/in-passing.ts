import { DRAW, type Move, movedCard } from '../../../../engine/move.ts';
import { playLegal } from '../../play.ts';
import type { KlondikePosition } from '../../position.ts';
import { isSafeHome } from '../../safe.ts';
import { packCard } from '../../solver/bits.ts';
import { GOES_HOME } from '../../solver/board.ts';
import { FULL_PRUNING } from '../../solver/pruning.ts';
import { Setup } from '../../solver/setup.ts';
import { movesOf, stepsOf } from '../../solver/steps.ts';
import { Features } from '../judge/features.ts';
import type { Network } from '../../../../advice/network/network.ts';
import { goesHome, wastePlays } from '../observations.ts';
import { BlindBoard } from '../search/blind-board.ts';
import type { Thinking } from '../thinking.ts';
import { isLegal } from '../tidy.ts';
import type { Manner } from './manner.ts';
import { priceOfTurning } from './turning.ts';

/** Adds to a line the cards that it would turn past, where they can be played at little or no cost. */
export function withCardsInPassing(
  { imagined, network }: Thinking,
  manner: Manner,
  line: readonly Move[],
): Move[] {
  if (imagined.rules.passes !== 'unlimited') return [...line];
  const made: Move[] = [];
  let [position, rest] = [imagined, line];
  while (rest.length > 0) {
    if (rest[0] === DRAW) rest = withWasteCard(position, rest, network, manner) ?? rest;
    made.push(rest[0]!);
    position = playLegal(position, rest[0]!);
    rest = rest.slice(1);
  }
  return made;
}

/** The rest of a line, rewritten to begin with the waste's top card. */
function withWasteCard(
  position: KlondikePosition,
  rest: readonly Move[],
  network: Network,
  manner: Manner,
): Move[] | undefined {
  const plays = wastePlays(position);
  if (plays.length === 0) return undefined;
  const setup = new Setup(position, FULL_PRUNING);
  const steps = stepsOf(setup, rest);
  const card = packCard(movedCard(plays[0]!));
  const lines = plays
    .filter((move) => !goesHome(move) || !steps.includes(card))
    .map((move) => {
      const step = goesHome(move) ? card | GOES_HOME : card;
      return [step, ...steps.filter((each) => each !== step)];
    })
    .filter((line) => isLegal(setup, line) && priceOfTurning(setup, line, manner) < Infinity);
  if (lines.length === 0) return undefined;
  if (setup.draw === 1 && lines[0]![0] !== card && isSafeHome(position, movedCard(plays[0]!)))
    return movesOf(position, lines[0]!);
  const features = new Features(setup);
  const board = new BlindBoard(setup);
  const winAfter = (line: readonly number[]): number => {
    board.loadSeen(0);
    for (const step of line) board.move(step & ~GOES_HOME, step >= GOES_HOME);
    board.settle();
    features.read(board);
    network.evaluate(features.rows, features.head);
    return network.win;
  };
  const [best] = lines
    .map((line) => ({ line, worth: winAfter(line) - priceOfTurning(setup, line, manner) }))
    .toSorted((one, other) => other.worth - one.worth);
  const least = winAfter(steps) * (1 - manner.inPassing) - priceOfTurning(setup, steps, manner);
  return best!.worth >= least ? movesOf(position, best!.line) : undefined;
}
