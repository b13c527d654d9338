import type { Language } from '../../../engine/words.ts';
import { percentText } from '../../../wording/guide/numbers.ts';
import type { Cell } from '../../../wording/guide/page.ts';
import { FEWER_CELLS_DEALS, WON_WITH_FEWER_CELLS } from './measured.ts';

export function fewerCellsRows(language: Language): Cell[][] {
  return WON_WITH_FEWER_CELLS.map(({ cells, won }) => {
    const percent = (100 * won) / FEWER_CELLS_DEALS;
    return [String(cells), { percent, text: percentText(percent, language) }];
  });
}
