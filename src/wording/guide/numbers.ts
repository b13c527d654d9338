import type { Language } from '../../engine/words.ts';

/** Whole percentages only: the samples are too small for decimals. */
export function percentText(percent: number, language: Language): string {
  return new Intl.NumberFormat(language, { style: 'percent' }).format(Math.round(percent) / 100);
}

/** Rounded down, or "at least" could promise more than was measured. */
export function lowerBoundText(percent: number, language: Language): string {
  return percentText(Math.floor(percent), language);
}

export function countText(count: number, language: Language): string {
  return new Intl.NumberFormat(language).format(count);
}

export function signedText(value: number): string {
  return `${value < 0 ? '−' : '+'}${Math.round(Math.abs(value))}`;
}
