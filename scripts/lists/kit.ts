// Writes the list of winnable deals of each game from the kit: tsx scripts/lists/kit.ts
import { rulesOf } from '../../src/games/books.ts';
import { BOOKS } from '../../src/games/index.ts';
import { firstWinnable, writeLines } from './first-winnable.ts';

for (const { game } of BOOKS.filter(({ isFromKit }) => isFromKit)) {
  const found = await firstWinnable(rulesOf({ game }), { count: 500, states: 100_000 });
  writeLines(`src/games/${game}/winnable.ts`, [
    '// Written by scripts/lists/kit.ts.',
    `export const WINNABLE = [${found.join(',')}];`,
  ]);
}
