import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { NODE_MEMORY_BYTES } from '../solver/options.ts';
import { grouped } from './figures.ts';

export interface SearchFlags {
  readonly threads?: number;
  /** In milliseconds, once parsed. */
  readonly timeLimit?: number;
  readonly maxStates?: number;
  /** In bytes, once parsed. */
  readonly memoryLimit?: number;
}

export interface Limits {
  readonly timeLimitMs?: number;
  readonly maxStates?: number;
  readonly memoryLimitBytes: number;
}

const MOST_THREADS = 1024;
const BYTES_IN = { k: 2 ** 10, m: 2 ** 20, g: 2 ** 30 };

export function threadsOption(): Option {
  return new Option('--threads <count>', 'deals worked on at once (default: one per core)').argParser(
    wholeNumberUpTo(MOST_THREADS),
  );
}

export function timeLimitOption(): Option {
  return new Option('--time-limit <seconds>', 'per deal (default: none)').argParser(parseSeconds);
}

export function addSearchFlags(command: Command): Command {
  const options = [
    threadsOption(),
    timeLimitOption(),
    new Option('--max-states <count>', 'per deal; the same on any machine (default: none)').argParser(
      wholeNumberUpTo(Number.MAX_SAFE_INTEGER),
    ),
    new Option('--memory-limit <size>', 'per thread, such as 256M or 4G (default: 1G)').argParser(parseSize),
  ];
  for (const option of options) command.addOption(option.helpGroup('Search:'));
  return command;
}

export function readLimits({ timeLimit, maxStates, memoryLimit = NODE_MEMORY_BYTES }: SearchFlags): Limits {
  return { timeLimitMs: timeLimit, maxStates, memoryLimitBytes: memoryLimit };
}

export function readThreads({ threads }: SearchFlags): number {
  return threads ?? availableParallelism();
}

export function wholeNumberUpTo(most: number, least = 1): (text: string) => number {
  return (text) => {
    const number = /^(?:\d+|\d{1,3}(?:[,_]\d{3})+)$/u.test(text) ? Number(text.replaceAll(/\D/gu, '')) : -1;
    if (number >= least && number <= most) return number;
    const end = most === Number.MAX_SAFE_INTEGER ? 'up' : `to ${grouped(most)}`;
    throw new InvalidArgumentError(`Give a whole number from ${least} ${end}.`);
  };
}

function parseSeconds(text: string): number {
  const ms = /^\d*\.?\d+(?:e-?\d+)?$/u.test(text) ? Number(text) * 1000 : 0;
  if (ms > 0 && Number.isFinite(ms)) return ms;
  throw new InvalidArgumentError('Give a number of seconds above 0, such as 10 or 0.5.');
}

function parseSize(text: string): number {
  const [, amount, unit = 'm'] = /^(\d*\.?\d+) ?(?:([kmg])(?:i?b)?)?$/u.exec(text.toLowerCase()) ?? [];
  const bytes = Math.round(Number(amount) * BYTES_IN[unit as keyof typeof BYTES_IN]);
  // The upper end catches a count of bytes, which would otherwise pass for no limit at all.
  if (bytes >= BYTES_IN.m && bytes <= 1024 * BYTES_IN.g) return bytes;
  throw new InvalidArgumentError('Give a size from 1M to 1024G, such as 256M. A bare number counts MiB.');
}
