import type { Language } from '../../language.ts';
import { CLASSIC } from '../../../games/klondike/wording/guide/measured.ts';
import { percentText } from '../numbers.ts';
import type { Cell } from '../page.ts';
import { SHARES, type Shares } from './measured.ts';

interface ChanceWords {
  /** By preset. */
  readonly names: Readonly<Record<string, string>>;
  /** In place of 100 %, which no sample can promise. */
  readonly nearlyAll: string;
  readonly atLeast: string;
}

export function chanceRows(language: Language, { names, nearlyAll, atLeast }: ChanceWords): Cell[][] {
  function bar(percent: number, isLowerBound = false): Cell {
    const share = percentText(percent, language);
    if (Math.round(percent) === 100) return { percent, text: nearlyAll };
    return { percent, text: isLowerBound ? `${atLeast} ${share}` : share };
  }
  const all: Record<string, Shares> = {
    classic: { known: CLASSIC.known, hinted: CLASSIC.hidden },
    ...SHARES,
  };
  return Object.entries(all).map(([preset, { known, hinted, isLowerBound }]) => [
    names[preset]!,
    bar(known, isLowerBound),
    bar(hinted),
  ]);
}
