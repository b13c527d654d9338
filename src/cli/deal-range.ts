import { Option } from 'commander';
import type { Rules } from '../engine/position.ts';
import { lastDealOf } from '../games/books.ts';
import { BOOKS } from '../games/index.ts';
import { readDealNumber } from './deal-flags.ts';
import { InputError } from './errors.ts';
import { grouped } from './figures.ts';
import { wholeNumberUpTo } from './search-flags.ts';
import type { Range } from './survey/ranges.ts';

export interface RangeFlags {
  readonly deals?: number;
  readonly from?: string;
}

const MOST_DEALS = Math.max(...BOOKS.map((book) => lastDealOf(book)));
const DEALS_PER_GROUP = 256;

export function dealsOption(description: string): Option {
  return new Option('--deals <count>', description).argParser(wholeNumberUpTo(MOST_DEALS));
}

export function fromOption(): Option {
  return new Option('--from <number>', 'the first deal (default: 1)');
}

/** `work` is what the error calls the run. */
export function readRange(work: string, rules: Rules, deals: number, from = '1'): Range {
  const first = readDealNumber(from, rules).number;
  const last = first + deals - 1;
  if (last > lastDealOf(rules)) {
    throw new InputError(`The ${work} would go past the last deal, ${grouped(lastDealOf(rules))}.`);
  }
  return [first, last];
}

/** In groups, so that a long run is never held whole. */
export function* numbersIn([first, last]: Range): Generator<number[], void> {
  for (let start = first; start <= last; start += DEALS_PER_GROUP) {
    yield Array.from({ length: Math.min(DEALS_PER_GROUP, last - start + 1) }, (_, index) => start + index);
  }
}
