// Prints src/games/klondike/advice/lists/daily.ts. Days already in that list keep their deals: this only adds years.
import {
  blockOf,
  DAILY_PRESETS,
  type DailyPreset,
  OFFSET_LETTERS,
} from '../../src/games/klondike/advice/daily.ts';
import { winsWithSkill } from '../../src/games/klondike/advice/grade.ts';
import { DAILY_OFFSETS } from '../../src/games/klondike/advice/lists/daily.ts';
import { networkFor } from '../../src/games/klondike/advice/networks.ts';
import { Random } from '../../src/cards/random.ts';
import { deal, PRESETS, solve } from '../../src/index.ts';

/** 2026 to 2041. */
const DAYS = 5844;

/** The first deal of the day's block that is proven winnable, and that skilled play wins without peeking. */
function letterFor(preset: DailyPreset, day: number): string {
  const rules = PRESETS[preset];
  for (let offset = 0; offset < OFFSET_LETTERS.length; offset++) {
    const first = deal(blockOf(preset, day) + offset, rules);
    if (!winsWithSkill(first, networkFor(rules), new Random(0))) continue;
    if (solve(first, { verdictOnly: true, maxStates: 5000 }).verdict === 'winnable')
      return OFFSET_LETTERS[offset]!;
  }
  throw new Error(`No deal suits day ${day} of ${preset}`);
}

console.log('// Made by scripts/lists/daily.ts, and frozen: a day must never change its deal.');
console.log('export const DAILY_OFFSETS = {');
for (const preset of DAILY_PRESETS) {
  const letters = Array.from(
    { length: DAYS },
    (_, day) => DAILY_OFFSETS[preset][day] ?? letterFor(preset, day),
  );
  console.log(`  ${preset}:\n    '${letters.join('')}',`);
}
console.log('};');
