import type { Reader } from '../formats/reader.ts';
import type { ProblemSource } from './describe-problem.ts';
import { readingProblems as en } from './en/reading.ts';
import { readingProblems as nb } from './nb/reading.ts';

/** All that may find a problem in a text. It stands apart, so that the page fetches it with the readers. */
export function readingSources(readers: readonly Reader[]): ProblemSource[] {
  return [{ words: { nb: { problems: nb }, en: { problems: en } } }, ...readers];
}
