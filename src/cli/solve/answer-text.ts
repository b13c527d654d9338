import { makeMoves } from '../../formats/moves.ts';
import type { Move } from '../../games/move.ts';
import type { Position } from '../../games/registry.ts';
import type { Solution, StopCause } from '../../solver/solution.ts';
import { describeMoves } from '../../wording/line.ts';
import type { Solved } from '../batch/answer.ts';
import { countOf, duration } from '../figures.ts';
import { labelled } from '../table-text.ts';

const STOPS: Record<StopCause, string> = {
  time: 'the --time-limit ran out',
  states: 'the --max-states ran out',
  memory: 'the --memory-limit ran out',
  abort: 'it was stopped',
};

/** One deal's answer in full, to go under its table. */
export function answerText(position: Position, answer: Solved): string[] {
  const { mostHome, states, ms } = answer;
  const moves = answer.moves ?? mostHome?.moves ?? [];
  return [
    labelled('Verdict', verdictText(answer)),
    ...(mostHome ? [labelled('Most home', mostHomeText(mostHome))] : []),
    labelled('Search', `${countOf(states, 'state')}, ${duration(ms)}`),
    ...(moves.length > 0 ? ['', ...numberedMoves(position, moves), '', makeMoves(moves)] : []),
  ];
}

/** A batch's answer on one line. */
export function answerLine(answer: Solved): string {
  const { line, mostHome, states, ms } = answer;
  const moves = answer.moves ?? mostHome?.moves ?? [];
  return [
    `Line ${line}: ${verdictText(answer)}`,
    mostHome ? `; most home ${mostHomeText(mostHome)}` : '',
    ` (${countOf(states, 'state')}, ${duration(ms)})`,
    moves.length > 0 ? `: ${makeMoves(moves)}` : '',
  ].join('');
}

function verdictText({ verdict, moves, stoppedBy }: Solution): string {
  if (stoppedBy) return `${verdict}, as ${STOPS[stoppedBy]}`;
  if (moves === undefined) return verdict;
  return moves.length === 0
    ? `${verdict}, and already won`
    : `${verdict} in ${countOf(moves.length, 'move')}`;
}

function mostHomeText({ cardsHome, isProven }: NonNullable<Solution['mostHome']>): string {
  return `${countOf(cardsHome, 'card')}, ${isProven ? 'proven' : 'but more may be possible'}`;
}

function numberedMoves(position: Position, moves: readonly Move[]): string[] {
  return describeMoves(position, moves).map(
    ({ first, last, text }) => `${(first === last ? `${first}` : `${first}-${last}`).padStart(7)}  ${text}`,
  );
}
