import { writeFileSync } from 'node:fs';
import type { Rules } from '../../src/engine/position.ts';
import { loadSolving } from '../../src/loading/searches.ts';
import { budgetOf } from '../../src/solver/options.ts';
import { withoutPauses } from '../../src/solver/slices.ts';

interface Wanted {
  readonly count: number;
  /** A deal that takes more is passed over. */
  readonly states: number;
  readonly from?: number;
}

export async function firstWinnable(rules: Rules, { count, states, from = 1 }: Wanted): Promise<number[]> {
  const solving = await loadSolving(rules);
  const found: number[] = [];
  for (let number = from; found.length < count; number++) {
    const first = solving.deal(solving.numberedDeck(number, rules), rules);
    const { verdict } = withoutPauses(solving.solver.decide(first, budgetOf(states)));
    if (verdict === 'winnable') found.push(number);
  }
  console.log(`${JSON.stringify(rules)}: ${count} of the deals from ${from} to ${found.at(-1)}`);
  return found;
}

export function writeLines(path: string, lines: readonly string[]): void {
  writeFileSync(path, `${lines.join('\n')}\n`);
}
