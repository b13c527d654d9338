// Writes the list of winnable Pyramid deals: tsx scripts/lists/pyramid.ts
import { writeFileSync } from 'node:fs';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { deal } from '../../src/games/pyramid/position.ts';
import type { PyramidRules } from '../../src/games/pyramid/rules.ts';
import { decide } from '../../src/games/pyramid/solver/decide.ts';
import { withoutPauses } from '../../src/solver/slices.ts';

/** With one pass, few deals can be won. */
const LISTED = { 3: 500, 1: 200 };
/** A deal that takes more is passed over. */
const BUDGET = { states: 5000, bytes: Infinity };

function firstWinnable(rules: PyramidRules): string {
  const found: number[] = [];
  for (let number = 1; found.length < LISTED[rules.passes]; number++) {
    if (withoutPauses(decide(deal(numberedDeck(number), rules), BUDGET)).verdict === 'winnable')
      found.push(number);
  }
  console.log(
    `passes ${rules.passes}, clear ${rules.clear}: ${found.length} of the first ${found.at(-1)} deals`,
  );
  return `    ${rules.passes}: [${found.join(',')}],`;
}

const lines = [
  '// Written by scripts/lists/pyramid.ts: winnable deals, by what must be cleared and by passes.',
  'export const WINNABLE = {',
  ...(['pyramid', 'all'] as const).flatMap((clear) => [
    `  ${clear}: {`,
    ...([3, 1] as const).map((passes) => firstWinnable({ game: 'pyramid', passes, clear })),
    '  },',
  ]),
  '};',
];
writeFileSync('src/games/pyramid/advice/lists/winnable.ts', `${lines.join('\n')}\n`);
