import type { Playout } from '../../advice/autoplay.ts';
import { isScored } from '../../engine/position.ts';
import { makeMoves } from '../../formats/moves.ts';
import type { Report } from '../batch/report.ts';
import { countOf, duration, grouped, percent } from '../figures.ts';
import { winnableInterval } from '../../solver/interval.ts';
import { labelled } from '../table-text.ts';
import { movesText } from './moves-text.ts';

export function autoplayReport(): Report<'play'> {
  const tally = { games: 0, wins: 0, cardsHome: 0 };
  return {
    jsonFields: ({ won, moves, cardsHome, score }) => ({ won, moves: makeMoves(moves), cardsHome, score }),
    text: (game, position, answer) => [
      labelled('Result', resultText(answer)),
      ...(isScored(position.rules) ? [labelled('Score', answer.score)] : []),
      labelled('Thinking', duration(answer.ms)),
      ...movesText(game, position, answer.moves),
    ],
    line(answer) {
      tally.games++;
      tally.wins += answer.won ? 1 : 0;
      tally.cardsHome += answer.cardsHome;
      return `${resultText(answer)} (${duration(answer.ms)}): ${makeMoves(answer.moves)}`;
    },
    summary(ms) {
      const { games, wins, cardsHome } = tally;
      if (games === 0) return 'No game was played.';
      const [low, high] = winnableInterval(wins, 0, games).map((end) => percent(end));
      const rate = `${percent(wins / games)} (95 % interval ${low} to ${high})`;
      const home = `${(cardsHome / games).toFixed(1)} cards home on average`;
      return `${countOf(games, 'game')} in ${duration(ms)}: ${grouped(wins)} won, ${rate}; ${home}.`;
    },
  };
}

function resultText({ won, moves, cardsHome }: Playout): string {
  const length = countOf(moves.length, 'move');
  return won ? `won in ${length}` : `stuck after ${length}, with ${countOf(cardsHome, 'card')} home`;
}
