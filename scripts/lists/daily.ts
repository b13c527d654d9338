// Writes each game's daily.ts: tsx scripts/lists/daily.ts
// A list that is there already is kept as it is, since a change to a solver or a player would give other deals.
import { existsSync } from 'node:fs';
import { blockSizeOf, type DailyLists, DAYS_IN_ROUND, lettersFor } from '../../src/engine/daily.ts';
import type { Rules } from '../../src/engine/position.ts';
import { BOOKS } from '../../src/games/index.ts';
import { loadDailyLists } from '../../src/loading/daily.ts';
import { loadSolving } from '../../src/loading/searches.ts';
import { budgetOf } from '../../src/solver/options.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { type Recipe, RECIPES } from './daily-recipes.ts';
import { writeLines } from './first-winnable.ts';

/** Each day gets the first deal of its block that suits. */
async function lettersOf(rules: Rules, recipe: Recipe): Promise<string> {
  const solving = await loadSolving(rules);
  const suits = (number: number): boolean => {
    const first = solving.deal(solving.numberedDeck(number, rules), rules);
    if (recipe.isWonBlind?.(first) === false) return false;
    return withoutPauses(solving.solver.decide(first, budgetOf(recipe.states))).verdict === 'winnable';
  };
  const size = blockSizeOf(recipe);
  const days = Array.from({ length: DAYS_IN_ROUND }, (_, day) => {
    for (let place = 0; place < size; place++)
      if (suits(recipe.firstDeal + day * size + place)) return lettersFor(place, recipe);
    throw new Error(`No deal suits day ${day} of ${JSON.stringify(rules)}`);
  });
  return days.join('');
}

for (const book of BOOKS) {
  const path = `src/games/${book.game}/daily.ts`;
  const frozen: DailyLists = existsSync(path) ? await loadDailyLists(book) : {};
  const lines = [
    '// Made by scripts/lists/daily.ts, and frozen: a day must never change its deal.',
    "import type { DailyLists } from '../../engine/daily.ts';\n",
    'export const daily: DailyLists = {',
  ];
  for (const [preset, recipe] of Object.entries(RECIPES[book.game]!)) {
    const list = frozen[preset] ?? { ...recipe, letters: await lettersOf(book.presets[preset]!, recipe) };
    lines.push(
      `  ${preset}: {`,
      `    firstDeal: ${list.firstDeal.toLocaleString('en').replaceAll(',', '_')},`,
      `    lettersPerDay: ${list.lettersPerDay},`,
      `    letters:\n      '${list.letters}',`,
      '  },',
    );
    console.log(`${book.game}, ${preset}: ${frozen[preset] ? 'kept' : 'made'}`);
  }
  writeLines(path, [...lines, '};']);
}
