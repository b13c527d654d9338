import type { GameWords } from '../engine/game.ts';
import type { IllegalLine } from '../engine/line.ts';
import { type Coded, type InEachLanguage, type Language, sentenceFor } from '../engine/words.ts';
import type { Lines } from '../formats/deal-problem.ts';
import * as en from './en/problems.ts';
import * as nb from './nb/problems.ts';

/** A game or a reader: whatever has problems of its own. */
export interface ProblemSource {
  readonly words?: InEachLanguage<Pick<GameWords, 'problems'>>;
}

/** `sources` are those that may have found it. */
export function describeProblem(
  problem: Coded & Lines,
  language: Language,
  sources: readonly ProblemSource[] = [],
): string {
  const { problems, onLines } = language === 'nb' ? nb : en;
  const lists = [problems, ...sources.map(({ words }) => words?.[language].problems ?? {})];
  const causes = isIllegalLine(problem) ? [problem, problem.cause] : [problem];
  const text = causes.map((each) => sentenceFor(each, lists)).join(' ');
  return problem.line === undefined ? text : `${onLines(problem.line, problem.lastLine)}: ${text}`;
}

function isIllegalLine(problem: Coded): problem is IllegalLine {
  return problem.code === 'illegal-move';
}
