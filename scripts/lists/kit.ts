// Writes the list of winnable deals of each game from the kit: tsx scripts/lists/kit.ts
import { writeFileSync } from 'node:fs';
import { rulesOf } from '../../src/games/books.ts';
import { BOOKS } from '../../src/games/index.ts';
import { loadSolving } from '../../src/loading/searches.ts';
import { budgetOf } from '../../src/solver/options.ts';
import { withoutPauses } from '../../src/solver/slices.ts';

const LISTED = 500;
/** A deal that takes more is passed over. */
const STATES = 100_000;

for (const { game } of BOOKS.filter(({ isFromKit }) => isFromKit)) {
  const rules = rulesOf({ game });
  const solving = await loadSolving(rules);
  const found: number[] = [];
  for (let number = 1; found.length < LISTED; number++) {
    const first = solving.deal(solving.numberedDeck(number, rules), rules);
    if (withoutPauses(solving.solver.decide(first, budgetOf(STATES))).verdict === 'winnable')
      found.push(number);
  }
  console.log(`${game}: ${LISTED} of the first ${found.at(-1)} deals`);
  writeFileSync(
    `src/games/${game}/winnable.ts`,
    `// Written by scripts/lists/kit.ts.\nexport const WINNABLE = [${found.join(',')}];\n`,
  );
}
