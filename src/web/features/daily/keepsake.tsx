import type { JSX } from 'preact';
import { keepsake } from '../../art/keepsakes.ts';
import { dailyWords } from './words.ts';

const addresses: string[] = [];

const indexOf = (month: string): number => Number(month.slice(-2)) - 1;

export function keepsakeName(month: string): string {
  return dailyWords.value.keepsakes[indexOf(month)]!;
}

/** The plate for a month written YYYY-MM. The text beside it must say what it is. */
export function Keepsake({ month }: { month: string }): JSX.Element {
  const index = indexOf(month);
  addresses[index] ??= URL.createObjectURL(new Blob([keepsake(index)], { type: 'image/svg+xml' }));
  return <img class="keepsake" src={addresses[index]} alt="" />;
}
