// Writes the first winnable FreeCell deals with fewer cells than four: tsx scripts/lists/freecell.ts
import { effortFor } from '../../src/games/freecell/advice/effort.ts';
import { CELL_COUNTS, type FreeCellRules, USUAL_CELLS } from '../../src/games/freecell/rules.ts';
import { firstWinnable, writeLines } from './first-winnable.ts';

const lines = ['// Made by scripts/lists/freecell.ts.', 'export const WINNABLE = {'];
for (const cells of CELL_COUNTS.filter((count) => count !== USUAL_CELLS)) {
  const rules: FreeCellRules = { game: 'freecell', cells };
  // So that the first hint on a listed deal knows a win.
  const found = await firstWinnable(rules, { count: 500, states: effortFor(rules, 'quick').deciding });
  lines.push(`  ${cells}: '${found.join(' ')}',`);
}
writeLines('src/games/freecell/advice/lists/winnable.ts', [...lines, '};']);
