import type { Result } from '../cards/result.ts';
import type { Game } from '../engine/game.ts';
import type { Coded } from '../engine/words.ts';
import { hasCode, isUnderOtherRules, type ShownRules } from '../formats/deal-problem.ts';
import { describeProblem } from '../wording/describe-problem.ts';
import { readingSources } from '../wording/reading.ts';
import { READERS } from './readers.ts';

export const BAD_INPUT = 1;
export const BAD_USAGE = 2;

/** A fault that the user can mend, so it is printed without a stack. Bad usage goes through `command.error`. */
export class InputError extends Error {}

export function valueOrThrow<Value>(result: Result<Value, Coded>, game?: Game): Value {
  if (!result.ok) throw new InputError(describeForCommand(result.error, game));
  return result.value;
}

/** `game` is for a problem that may be its own. The shared wording knows no flags, since the page has none. */
export function describeForCommand(problem: Coded, game?: Game): string {
  const text = describeProblem(problem, 'en', [...(game ? [game] : []), ...readingSources(READERS)]);
  if (problem.code === 'unknown-cards')
    return `${text} To learn what can be said without them, use "kabal odds".`;
  const flags = flagsThatFit(problem);
  return flags === undefined ? text : `${text} To read it as it is written, use ${flags}.`;
}

function flagsThatFit(problem: Coded): string | undefined {
  const flagsOf = (rules: ShownRules): string =>
    Object.entries(rules)
      .map(([name, value]) => `--${name} ${value}`)
      .join(' ');
  if (isUnderOtherRules(problem)) return flagsOf(problem.shownRules);
  if (!hasCode(problem, 'other-game')) return undefined;
  const { game, shownRules, orGame } = problem;
  return flagsOf({ game, ...shownRules }) + (orGame ? ` or --game ${orGame}` : '');
}

/** "no such file or directory", out of Node's "ENOENT: no such file or directory, open 'deals.txt'". */
export function systemReason(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'EISDIR' ? 'it is a folder' : (/^[A-Z]+: ([^,]+)/u.exec(message)?.[1] ?? message);
}
