import { constants } from 'node:os';
import type { Rules } from '../../engine/position.ts';
import type { Done, Question } from '../batch/answer.ts';
import { answerInOrder } from '../batch/in-order.ts';
import { numbersIn } from '../deal-range.ts';
import { countOf, grouped } from '../figures.ts';
import { startProgressBar } from '../progress-bar.ts';
import type { Limits } from '../search-flags.ts';
import { printNotice } from '../terminal-text.ts';
import { type Range, sizeOf } from './ranges.ts';
import { openCachedState, openNamedState } from './state-file.ts';
import { emptySurvey, type Survey, withSolutions } from './survey.ts';

export interface Plan {
  readonly rules: Rules;
  readonly limits: Limits;
  readonly planned: Range;
  /** This run's share of the planned deals. */
  readonly shard: Range;
  readonly threads: number;
  readonly stateFile: string | undefined;
}

const MS_BETWEEN_SAVES = 1000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Answers come in order, so a count of finished deals is all it takes to go on exactly where a run stopped. */
export async function runSurvey({
  rules,
  limits,
  planned,
  shard,
  threads,
  stateFile,
}: Plan): Promise<Survey> {
  const empty = emptySurvey(rules, limits, planned);
  const state = await (stateFile === undefined
    ? openCachedState(empty, shard)
    : openNamedState(stateFile, empty, shard));
  let survey = state.saved;
  const total = sizeOf([shard]);
  const done = (): number => sizeOf(survey.covered);
  const progress = (): string => `${grouped(done())} of ${countOf(total, 'deal')}`;
  if (done() > 0) printNotice(`Resuming after ${progress()}.`);

  const bar = await startProgressBar(total, done());
  const stop = (signal: NodeJS.Signals): void => {
    bar.stop();
    const advice = state.save(survey) ? ' Run the same command to go on.' : '';
    printNotice(`Stopped after ${progress()}.${advice}`);
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  let lastSaved = survey;
  const saving = setInterval(() => {
    if (survey !== lastSaved) state.save((lastSaved = survey));
  }, MS_BETWEEN_SAVES);

  try {
    const question: Question<'solve'> = {
      task: 'solve',
      rules,
      moves: [],
      options: { ...limits, verdictOnly: true },
    };
    const remaining = numbersIn([shard[0] + done(), shard[1]]);
    for await (const answers of answerInOrder(remaining, question, total > 1 ? threads : 1)) {
      // A numbered deal with no moves to play cannot be refused.
      survey = withSolutions(survey, shard[0] + done(), answers as Done<'solve'>[]);
      bar.update(done());
    }
  } finally {
    clearInterval(saving);
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    bar.stop();
  }
  state.finish(survey);
  return survey;
}
