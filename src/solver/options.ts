import * as v from 'valibot';
import { type Check, checkEach } from './check-options.ts';
import type { Budget, Progress } from './outcome.ts';

export const NODE_MEMORY_BYTES = 2 ** 30;
export const BROWSER_MEMORY_BYTES = 2 ** 27;

/** With a browser's memory on every platform, so that the answers are the same on all. */
export function budgetOf(states: number): Budget {
  return { states, bytes: BROWSER_MEMORY_BYTES };
}

export interface SolveOptions {
  /** For the search and the shortening together. */
  readonly timeLimitMs?: number;
  /** Unlike a time limit, this gives the same result on every machine. */
  readonly maxStates?: number;
  /** For the search's tables. The default is 1 GiB in Node and 128 MiB in a browser. */
  readonly memoryLimitBytes?: number;
  /** Leaves out the moves, and so the work of shortening them. */
  readonly verdictOnly?: boolean;
  /** Also finds the most cards that can be brought home, which is what Vegas pays for. */
  readonly mostHome?: boolean;
}

export interface AsyncSolveOptions extends SolveOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export const AMOUNT: Check = v.pipe(v.number(), v.minValue(0), v.description('a number from 0 up'));
const SWITCH: Check = v.pipe(v.boolean(), v.description('true or false'));
export const STATE_COUNT: Check = v.pipe(
  v.union([v.pipe(v.number(), v.integer()), v.literal(Infinity)]),
  v.minValue(0),
  v.description('a whole number from 0 up'),
);
const CHECKS: Record<keyof AsyncSolveOptions, Check> = {
  timeLimitMs: AMOUNT,
  maxStates: STATE_COUNT,
  memoryLimitBytes: AMOUNT,
  verdictOnly: SWITCH,
  mostHome: SWITCH,
  signal: v.pipe(v.object({ aborted: v.boolean() }), v.description('an AbortSignal')),
  onProgress: v.pipe(v.function(), v.description('a function')),
};

export function checkOptions(options: unknown, { isAsync }: { isAsync: boolean }): void {
  checkEach(options, CHECKS, 'The solver', '{ timeLimitMs: 1000 }');
  const given = options as AsyncSolveOptions;
  const misplaced = (['signal', 'onProgress'] as const).find((name) => !isAsync && given[name] !== undefined);
  if (misplaced) throw new RangeError(`The option "${misplaced}" needs solveAsync`);
  if (given.verdictOnly && given.mostHome)
    throw new RangeError('Ask for "verdictOnly" or "mostHome", not both');
}
