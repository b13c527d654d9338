import { DAILY_OFFSETS } from './lists/daily.ts';

export const DAILY_PRESETS = ['classic', 'drawThree'] as const;
export type DailyPreset = (typeof DAILY_PRESETS)[number];

/** Each day has a block of deal numbers, and its letter in the list says which of them is the day's deal. */
export const OFFSET_LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const FIRST_BLOCKS: Record<DailyPreset, number> = { classic: 700_000_000, drawThree: 710_000_000 };
const FIRST_DAY = Date.UTC(2026, 0, 1);
const DAY_MS = 86_400_000;

export function blockOf(preset: DailyPreset, day: number): number {
  return FIRST_BLOCKS[preset] + day * OFFSET_LETTERS.length;
}

/** The deal number for a date written YYYY-MM-DD. Past either end, the list goes round. */
export function dailyDeal(preset: DailyPreset, date: string): number {
  const offsets = DAILY_OFFSETS[preset];
  const sinceFirst = (Date.parse(date) - FIRST_DAY) / DAY_MS;
  const day = ((sinceFirst % offsets.length) + offsets.length) % offsets.length;
  return blockOf(preset, day) + OFFSET_LETTERS.indexOf(offsets[day]!);
}
