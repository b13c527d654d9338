import type { Move } from '../../engine/move.ts';
import { makeMoves } from '../../formats/moves.ts';
import type { Solution, StopCause } from '../../solver/solution.ts';
import type { Report } from '../batch/report.ts';
import { countOf, duration, grouped } from '../figures.ts';
import { labelled } from '../table-text.ts';
import { movesText } from './moves-text.ts';

const STOPS: Record<StopCause, string> = {
  time: 'the --time-limit ran out',
  states: 'the --max-states ran out',
  memory: 'the --memory-limit ran out',
  abort: 'it was stopped',
};

export function solveReport(verdictOnly: boolean): Report<'solve'> {
  const tally = { winnable: 0, unwinnable: 0, unknown: 0 };
  return {
    jsonFields: ({ verdict, stoppedBy, moves = [], mostHome, states }) => ({
      verdict,
      stoppedBy,
      moves: verdictOnly ? undefined : makeMoves(moves),
      cardsHome: mostHome?.cardsHome,
      cardsHomeProven: mostHome?.isProven,
      cardsHomeMoves: mostHome && makeMoves(mostHome.moves),
      states,
    }),
    text: (game, position, answer) => [
      labelled('Verdict', verdictText(answer)),
      ...(answer.mostHome ? [labelled('Most home', mostHomeText(answer.mostHome))] : []),
      labelled('Search', `${countOf(answer.states, 'state')}, ${duration(answer.ms)}`),
      ...movesText(game, position, bestLine(answer)),
    ],
    line(answer) {
      const { mostHome, states, ms } = answer;
      const moves = bestLine(answer);
      tally[answer.verdict]++;
      return [
        verdictText(answer),
        mostHome ? `; most home ${mostHomeText(mostHome)}` : '',
        ` (${countOf(states, 'state')}, ${duration(ms)})`,
        moves.length > 0 ? `: ${makeMoves(moves)}` : '',
      ].join('');
    },
    summary(ms) {
      const { winnable, unwinnable, unknown } = tally;
      const verdicts = `${grouped(winnable)} winnable, ${grouped(unwinnable)} unwinnable, ${grouped(unknown)} unknown`;
      return `${countOf(winnable + unwinnable + unknown, 'deal')} in ${duration(ms)}: ${verdicts}.`;
    },
  };
}

function bestLine({ moves, mostHome }: Solution): Move[] {
  return moves ?? mostHome?.moves ?? [];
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
