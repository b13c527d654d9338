// Writes the list of winnable Pyramid deals: tsx scripts/lists/pyramid.ts
import type { PyramidRules } from '../../src/games/pyramid/rules.ts';
import { firstWinnable, writeLines } from './first-winnable.ts';

/** With one pass, few deals can be won. */
const LISTED = { 3: 500, 1: 200 };

const lines = [
  '// Written by scripts/lists/pyramid.ts: winnable deals, by what must be cleared and by passes.',
  'export const WINNABLE = {',
];
for (const clear of ['pyramid', 'all'] as const) {
  lines.push(`  ${clear}: {`);
  for (const passes of [3, 1] as const) {
    const rules: PyramidRules = { game: 'pyramid', passes, clear };
    const found = await firstWinnable(rules, { count: LISTED[passes], states: 5000 });
    lines.push(`    ${passes}: [${found.join(',')}],`);
  }
  lines.push('  },');
}
writeLines('src/games/pyramid/advice/lists/winnable.ts', [...lines, '};']);
