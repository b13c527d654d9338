import type { Result } from '../cards/result.ts';
import { describeProblem } from '../wording/language.ts';
import type { Problem } from '../wording/problem.ts';

export const BAD_INPUT = 1;
export const BAD_USAGE = 2;

/** A fault that the user can mend, so it is printed without a stack. Bad usage goes through `command.error`. */
export class InputError extends Error {}

export function valueOrThrow<Value>(result: Result<Value, Problem>): Value {
  if (!result.ok) throw new InputError(describeForCommand(result.error));
  return result.value;
}

/** The shared wording knows no flags, since the page has none. */
export function describeForCommand(problem: Problem): string {
  const suits = 'suits' in problem && problem.suits !== undefined ? [`--suits ${problem.suits}`] : [];
  const game = problem.code === 'other-game' ? [`--game ${problem.game}`] : [];
  const otherwise = 'orGame' in problem ? ` or --game ${problem.orGame}` : '';
  const flags = [...game, ...suits].join(' ');
  return (
    describeProblem(problem) + (flags === '' ? '' : ` To read it as it is written, use ${flags}${otherwise}.`)
  );
}

/** "no such file or directory", out of Node's "ENOENT: no such file or directory, open 'deals.txt'". */
export function systemReason(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'EISDIR' ? 'it is a folder' : (/^[A-Z]+: ([^,]+)/u.exec(message)?.[1] ?? message);
}
