import { ORDERED_DECK } from '../../../cards/card.ts';
import type { Layout } from '../../../engine/layout.ts';
import type { Move } from '../../../engine/move.ts';
import type { Puzzle, PuzzleShelf } from '../../../engine/puzzles.ts';
import { parseLayoutWord } from '../../../formats/layout-word.ts';
import { setUp } from '../layout.ts';
import type { KlondikePosition } from '../position.ts';
import { PRESETS } from '../rules.ts';
import { puzzleWords as en } from '../wording/puzzles-en.ts';
import { puzzleWords as nb } from '../wording/puzzles-nb.ts';

const LISTS = {
  classic: () => import('./lists/draw-1.ts'),
  drawThree: () => import('./lists/draw-3.ts'),
};

/** The cards are read only when they are asked for, since most puzzles are only looked over. */
function puzzleOn(line: string, preset: keyof typeof LISTS): Puzzle {
  const [word, trap, theme, rating] = line.split(' ') as [string, Move, string, string];
  return {
    trap,
    theme,
    rating: Number(rating),
    get position(): KlondikePosition {
      const layout = parseLayoutWord(word, ORDERED_DECK);
      if (!layout.ok) throw new Error(`A puzzle's position has the fault ${layout.error.code}`);
      return setUp(layout.value as Layout, { ...PRESETS[preset], openCards: true });
    },
  };
}

export const shelf: PuzzleShelf = {
  presets: ['classic', 'drawThree'],
  list: async (preset: keyof typeof LISTS) =>
    (await LISTS[preset]()).LIST.split('\n').map((line) => puzzleOn(line, preset)),
  words: { nb, en },
};
