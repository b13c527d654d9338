// Writes one of Klondike's lists of puzzles: tsx scripts/lists/puzzles.ts 1|3 [HOW MANY]
import { layoutOf } from '../../src/engine/layout.ts';
import { makeLayoutWord } from '../../src/formats/layout-word.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { puzzleIn } from '../../src/games/klondike/puzzles/mine.ts';
import { referee } from '../../src/games/klondike/referee.ts';
import type { KlondikeRules } from '../../src/games/klondike/rules.ts';
import { writeLines } from './first-winnable.ts';

const rules = klondikeRules({ draw: Number(process.argv[2]) as KlondikeRules['draw'] });
const COUNT = Number(process.argv[3] ?? 1020);
/** Each draw searches its own numbers, clear of those that the figures are measured on. */
const FIRST_DEAL = 800_000_000 + 10_000_000 * rules.draw;
/** Left to chance, sending a card up too soon would be most of the list. */
const MOST_OF_A_THEME = 0.45 * COUNT;

const lines: string[] = [];
const themes: Record<string, number> = {};
for (let number = FIRST_DEAL; lines.length < COUNT; number++) {
  const puzzle = puzzleIn(number, rules, (theme) => (themes[theme] ?? 0) < MOST_OF_A_THEME);
  if (puzzle === undefined) continue;
  const { position, trap, theme, rating } = puzzle;
  themes[theme] = (themes[theme] ?? 0) + 1;
  lines.push([makeLayoutWord(layoutOf(referee, position)), trap, theme, rating].join(' '));
  if (lines.length % 20 === 0)
    console.log(`${lines.length} in ${number - FIRST_DEAL} deals`, JSON.stringify(themes));
}
writeLines(`src/games/klondike/puzzles/lists/draw-${rules.draw}.ts`, [
  '// Made by scripts/lists/puzzles.ts, and frozen: players keep their results by the number of the line.',
  `export const LIST: string = \`${lines.join('\n')}\`;`,
]);
