import type { Progress } from './outcome.ts';

export const NODE_MEMORY_BYTES = 2 ** 30;
export const BROWSER_MEMORY_BYTES = 2 ** 27;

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

type Check = readonly [wanted: string, accepts: (value: unknown) => boolean];

const AMOUNT: Check = ['a number from 0 up', (value) => typeof value === 'number' && value >= 0];
const SWITCH: Check = ['true or false', (value) => typeof value === 'boolean'];
const CHECKS: Record<keyof AsyncSolveOptions, Check> = {
  timeLimitMs: AMOUNT,
  maxStates: [
    'a whole number from 0 up',
    (value) => typeof value === 'number' && value >= 0 && Math.floor(value) === value,
  ],
  memoryLimitBytes: AMOUNT,
  verdictOnly: SWITCH,
  mostHome: SWITCH,
  signal: ['an AbortSignal', (value) => typeof (value as AbortSignal | null)?.aborted === 'boolean'],
  onProgress: ['a function', (value) => typeof value === 'function'],
};

/** Throws a RangeError that names the fault. A misspelt limit must not pass for no limit. */
export function checkOptions(options: unknown, { isAsync }: { isAsync: boolean }): void {
  if (typeof options !== 'object' || options === null) {
    throw new RangeError('Give the options as an object, such as { timeLimitMs: 1000 }');
  }
  for (const [name, value] of Object.entries(options as Record<string, unknown>)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(CHECKS, name)) {
      throw new RangeError(`The solver has no option "${name}". It has ${Object.keys(CHECKS).join(', ')}`);
    }
    if (!isAsync && (name === 'signal' || name === 'onProgress')) {
      throw new RangeError(`The option "${name}" needs solveAsync`);
    }
    const [wanted, accepts] = CHECKS[name as keyof AsyncSolveOptions];
    if (!accepts(value)) throw new RangeError(`The option "${name}" takes ${wanted}, not ${shown(value)}`);
  }
  const { verdictOnly, mostHome } = options as SolveOptions;
  if (verdictOnly && mostHome) throw new RangeError('Ask for "verdictOnly" or "mostHome", not both');
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  return `this ${typeof value}`;
}
