import { fail, type Result } from '../../cards/result.ts';
import type { Rules } from '../../engine/position.ts';
import type { NamedStart } from '../../engine/stand-ins.ts';
import { type AnyDealProblem, isUnderOtherRules } from '../../formats/deal-problem.ts';
import { parseDealLines } from '../../formats/read-deal.ts';
import { looksLikeDeal } from '../../formats/title-lines.ts';
import { onLines } from '../../wording/en/problems.ts';
import { describeForCommand } from '../errors.ts';
import { askedFor } from '../readers.ts';
import type { Line } from './lines.ts';

/** `line` is where a deal from a file begins. */
export interface ReadStart extends NamedStart {
  readonly line?: number;
}

/** `lastLine` is there when the fault is spread over several lines. */
export interface Refused {
  readonly line?: number;
  readonly lastLine?: number;
  readonly error: string;
}

export interface ReadOptions {
  /** Without it, a deal with unknown cards is refused. */
  readonly allowsUnknown?: boolean;
}

export function ifAllowed(
  read: Result<NamedStart, AnyDealProblem>,
  { allowsUnknown }: ReadOptions,
): Result<NamedStart, AnyDealProblem> {
  return read.ok && read.value.named && !allowsUnknown ? fail({ code: 'unknown-cards' }) : read;
}

const JOINED_NOTE = ' No line is a whole deal, so these lines were read as one.';

/** One line of a batch, or all the lines of a file that holds one deal. */
export function startOnLines(
  lines: readonly Line[],
  rules: Rules,
  options: ReadOptions = {},
): ReadStart | Refused {
  const unread = lines.find((line) => 'error' in line);
  if (unread !== undefined) return unread;
  const texts = lines.filter((line) => 'text' in line);
  const { line } = (texts.length > 1 && texts.find(({ text }) => looksLikeDeal(text))) || texts[0]!;
  const start = ifAllowed(parseDealLines(texts, askedFor(rules)), options);
  if (start.ok) return { ...start.value, line };
  const { code, line: faultyLine = line, lastLine } = start.error;
  const note =
    code === 'not-a-deck' && !isUnderOtherRules(start.error) && texts.at(-1)!.line > line ? JOINED_NOTE : '';
  return { line: faultyLine, lastLine, error: describeForCommand(withoutLines(start.error)) + note };
}

export function withoutLines(problem: AnyDealProblem): AnyDealProblem {
  return { ...problem, line: undefined, lastLine: undefined };
}

export function refusalText({ line, lastLine, error }: Refused): string {
  return line === undefined ? error : `${onLines(line, lastLine)}: ${error}`;
}
