import type { Language } from '../../../engine/words.ts';
import { BOOKS } from '../../../games/index.ts';
import { CLASSIC } from '../../../games/klondike/guide/measured.ts';
import { lowerBoundText, percentText } from '../numbers.ts';
import type { Cell } from '../page.ts';
import { SHARES, type Shares } from './measured.ts';

interface ChanceWords {
  /** In place of 100 %, which no sample can promise. */
  readonly nearlyAll: string;
  readonly atLeast: string;
}

export function chanceRows(language: Language, { nearlyAll, atLeast }: ChanceWords): Cell[][] {
  function bar(percent: number, isLowerBound = false): Cell {
    if (Math.round(percent) === 100) return { percent, text: nearlyAll };
    if (isLowerBound) return { percent, text: `${atLeast} ${lowerBoundText(percent, language)}` };
    return { percent, text: percentText(percent, language) };
  }
  const all: Record<string, Shares> = {
    classic: { known: CLASSIC.known, hinted: CLASSIC.hidden },
    ...SHARES,
  };
  return Object.entries(all).map(([preset, { known, hinted, isLowerBound }]) => [
    nameOf(preset, language),
    bar(known, isLowerBound),
    bar(hinted),
  ]);
}

/** "Classic" would not say which game it is. */
function nameOf(preset: string, language: Language): string {
  const names = BOOKS.find(({ presets }) => preset in presets)!.names[language];
  return preset === 'classic' ? names.game : names.presets[preset]!.name;
}
