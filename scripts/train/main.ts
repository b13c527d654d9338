// Trains one table of the blind player by self-play.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Random } from '../../src/cards/random.ts';
import { LAST_DEAL_NUMBER } from '../../src/cards/shuffle.ts';
import { SLOT } from '../../src/games/klondike/advice/judge/layout.ts';
import { Network } from '../../src/games/klondike/advice/judge/network.ts';
import { makeTable } from '../../src/games/klondike/advice/judge/table.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import type { KlondikeRules } from '../../src/games/klondike/rules.ts';
import { freshWeights, Learner } from './learner.ts';
import { playOneGame } from './self-play.ts';

/** The player gets the newest weights this often. */
const ROUND_GAMES = 250;
const REPORTS = 20;
const LESSONS_PER_EXAMPLE = 1.5;

const { values: flags } = parseArgs({
  options: {
    draw: { type: 'string', default: '3' },
    passes: { type: 'string', default: 'unlimited' },
    games: { type: 'string', default: '100000' },
    width: { type: 'string', default: '16' },
    out: { type: 'string' },
  },
});
const { draw, passes } = klondikeRules({
  draw: Number(flags.draw),
  passes: Number(flags.passes) || flags.passes,
} as Partial<KlondikeRules>);
const games = Number(flags.games);
const out =
  flags.out ??
  new URL(`../../src/games/klondike/advice/tables/draw-${draw}-passes-${passes}.ts`, import.meta.url);

/**
 * Examples are learnt from at random out of the latest so many, since those of one game are much alike. Games with
 * few passes have many small steps, and old targets would slow a result on its way back to the first of them.
 */
const MEMORY = passes === 'unlimited' ? 200_000 : 40_000;

const random = new Random(LAST_DEAL_NUMBER + 1);
const learner = new Learner(freshWeights(Number(flags.width), random));
const memory = {
  rows: new Uint16Array(MEMORY * SLOT.count),
  targets: new Float32Array(MEMORY * 2),
  count: 0,
};
let tally = { games: 0, wins: 0, home: 0, lessons: 0, error: 0 };

function playRound(lambda: number): number {
  const network = new Network(learner.weights);
  const before = memory.count;
  for (let game = 0; game < ROUND_GAMES; game++) {
    const scoring = passes !== 'unlimited' && game % 4 >= 2 ? 'vegas' : 'none';
    const examples = playOneGame(
      klondikeRules({ draw, passes, scoring, takeBack: game % 2 === 0 }),
      network,
      lambda,
      random,
    );
    for (const { rows, win, home } of examples) {
      const at = memory.count++ % MEMORY;
      memory.rows.set(rows, at * SLOT.count);
      memory.targets[at * 2] = win;
      memory.targets[at * 2 + 1] = home;
    }
    tally.games++;
    tally.wins += examples[0]!.win;
    tally.home += examples[0]!.home * 52;
  }
  return memory.count - before;
}

/** Results count for much while estimates are poor and games have many steps, and for less later. */
function lambdaAt(progress: number): number {
  return passes === 'unlimited' ? 0.3 : 0.8 - 0.4 * progress;
}

function report(played: number): void {
  const wins = ((100 * tally.wins) / tally.games).toFixed(1);
  const figures = `${wins} % won, ${(tally.home / tally.games).toFixed(1)} home, error ${(tally.error / tally.lessons).toFixed(4)}`;
  console.log(`${played} games, ${Math.round(performance.now() / 1000)} s: ${figures}`);
  tally = { games: 0, wins: 0, home: 0, lessons: 0, error: 0 };
  const command = `npm run train -- --draw ${draw} --passes ${passes} --width ${flags.width} --games ${games}`;
  writeFileSync(
    out,
    `// Made by: ${command}\nexport const TABLE: string =\n  '${makeTable(learner.weights)}';\n`,
  );
}

for (let played = ROUND_GAMES; played <= games; played += ROUND_GAMES) {
  learner.pace = Math.min(1, (1.5 * (games - played)) / games + 0.02);
  for (
    let lessons = playRound(lambdaAt(played / games)) * LESSONS_PER_EXAMPLE;
    lessons > 0;
    lessons--, tally.lessons++
  ) {
    const at = random.below(Math.min(memory.count, MEMORY));
    tally.error += learner.learn(
      memory.rows,
      at * SLOT.count,
      memory.targets[at * 2]!,
      memory.targets[at * 2 + 1]!,
    );
  }
  if (tally.games >= games / REPORTS || played + ROUND_GAMES > games) report(played);
}
