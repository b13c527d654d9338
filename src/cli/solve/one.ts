import { NODE_MEMORY_BYTES } from '../../solver/options.ts';
import { runToEnd } from '../../solver/run.ts';
import { type Job, lineOf, positionOf, type Question } from '../batch/answer.ts';
import { InputError } from '../errors.ts';
import { outputTakesColour, print } from '../output.ts';
import { labelled, tableText } from '../table-text.ts';
import { answerJson } from './answer-json.ts';
import { answerText } from './answer-text.ts';

const HOST = { now: () => performance.now(), defaultMemoryBytes: NODE_MEMORY_BYTES };

/** Solves one deal on this thread. `note` is added to the message if the deal is refused. */
export function solveOne(
  job: Job,
  question: Question,
  { json, note = '' }: { json: boolean; note?: string },
): void {
  const position = positionOf(job, question);
  if ('error' in position) {
    if (position.line === undefined) throw new InputError(position.error);
    if (json) print(answerJson(position, question));
    throw new InputError(`Line ${position.line}: ${position.error}${note}`);
  }
  if (!json) {
    const title = typeof job === 'number' ? [labelled('Deal', job)] : [];
    print(...title, ...tableText(position, { colour: outputTakesColour() }), '');
  }
  const startedAt = HOST.now();
  const solution = runToEnd(position, question.options, HOST);
  const answer = { ...solution, line: lineOf(job), ms: HOST.now() - startedAt };
  print(...(json ? [answerJson(answer, question)] : answerText(position, answer)));
}
