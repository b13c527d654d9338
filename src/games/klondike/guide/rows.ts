import type { Language } from '../../../engine/words.ts';
import { percentText, signedText } from '../../../wording/guide/numbers.ts';
import type { Cell } from '../../../wording/guide/page.ts';
import { ADVICE_WORTH, CHANCES, type Chances, DEPARTURES } from './measured.ts';

export function chanceRows(
  draw: Chances['draw'],
  language: Language,
  describeRules: (rules: Chances) => readonly string[],
): Cell[][] {
  const bar = (percent: number): Cell => ({ percent, text: percentText(percent, language) });
  return CHANCES.filter((row) => row.draw === draw).map((row) => [
    ...describeRules(row),
    bar(row.known),
    bar(row.hidden),
  ]);
}

export function adviceRows(titles: readonly string[]): Cell[][] {
  return ADVICE_WORTH.map((worth, index) => [titles[index]!, signedText(worth[1]), signedText(worth[3])]);
}

export function departureRows(titles: readonly string[], language: Language): Cell[][] {
  return DEPARTURES.map((share, index) => [
    titles[index]!,
    percentText(share[1], language),
    percentText(share[3], language),
  ]);
}
