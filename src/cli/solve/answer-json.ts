import { makeMoves } from '../../formats/moves.ts';
import type { Answer, Question } from '../batch/answer.ts';

/** Fields that are undefined are left out. */
export function answerJson(answer: Answer, { options }: Question): string {
  if ('error' in answer) return JSON.stringify({ line: answer.line, error: answer.error });
  const { line, verdict, stoppedBy, moves = [], mostHome, states, ms } = answer;
  return JSON.stringify({
    line,
    verdict,
    stoppedBy,
    moves: options.verdictOnly ? undefined : makeMoves(moves),
    cardsHome: mostHome?.cardsHome,
    cardsHomeProven: mostHome?.isProven,
    cardsHomeMoves: mostHome && makeMoves(mostHome.moves),
    states,
    ms: Math.round(ms * 1000) / 1000,
  });
}
