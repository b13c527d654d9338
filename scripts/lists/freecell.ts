// Prints src/games/freecell/advice/lists/winnable.ts: the first winnable deals with fewer cells than four.
import { effortFor } from '../../src/games/freecell/advice/effort.ts';
import { deal, numberedDeck } from '../../src/games/freecell/position.ts';
import { CELL_COUNTS, type FreeCellRules, USUAL_CELLS } from '../../src/games/freecell/rules.ts';
import { decide } from '../../src/games/freecell/solver/decide.ts';
import { budgetOf } from '../../src/solver/options.ts';
import { withoutPauses } from '../../src/solver/slices.ts';

const DEALS = 500;

function firstWinnable(rules: FreeCellRules): number[] {
  // A deal that takes more is passed over, so that the first hint on a listed deal knows a win.
  const budget = budgetOf(effortFor(rules, 'quick').deciding);
  const found: number[] = [];
  for (let number = 1; found.length < DEALS; number++) {
    const { verdict } = withoutPauses(decide(deal(numberedDeck(number), rules), budget));
    if (verdict === 'winnable') found.push(number);
  }
  return found;
}

console.log('// Made by scripts/lists/freecell.ts.\nexport const WINNABLE = {');
for (const cells of CELL_COUNTS.filter((count) => count !== USUAL_CELLS)) {
  console.log(`  ${cells}: '${firstWinnable({ game: 'freecell', cells }).join(' ')}',`);
}
console.log('};');
