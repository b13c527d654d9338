// Trains one table of a blind player by self-play.
import { readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { makeTable, parseTable } from '../../src/advice/network/weights.ts';
import { Random } from '../../src/cards/random.ts';
import { LAST_DEAL_NUMBER } from '../../src/cards/shuffle.ts';
import { addRuleFlags, readRules } from '../../src/cli/rule-flags.ts';
import { wholeNumberUpTo } from '../../src/cli/search-flags.ts';
import type { KlondikeRules } from '../../src/games/klondike/rules.ts';
import type { SpiderRules } from '../../src/games/spider/rules.ts';
import { klondikeSubject } from './klondike/subject.ts';
import { type Example, freshWeights, Learner } from './learner.ts';
import { spiderSubject } from './spider/subject.ts';

/** The player gets the newest weights this often. */
const ROUND_GAMES = 250;
const REPORTS = 20;

interface Flags {
  readonly games: number;
  readonly width: number;
  readonly pace: number;
  readonly from?: string;
  readonly out?: string;
}

const command = new Command('npm run train --')
  .option('--games <count>', 'how many games to play', wholeNumberUpTo(100_000_000), 100_000)
  .option('--width <count>', 'the width of a new table, a multiple of 16', wholeNumberUpTo(112), 16)
  .option('--from <file>', 'a table to go on from')
  .option('--pace <percent>', 'the size of the first steps', wholeNumberUpTo(400), 100)
  .option('--out <file>', 'where to write, if not over the table in use');
const flags = addRuleFlags(command).parse().opts<Flags>();
const rules = readRules(command);
if (!['klondike', 'spider'].includes(rules.game)) command.error(`error: ${rules.game} has no table to train`);
const subject =
  rules.game === 'spider' ? spiderSubject(rules as SpiderRules) : klondikeSubject(rules as KlondikeRules);

const earlier = flags.from === undefined ? undefined : readFileSync(flags.from, 'utf8');
const commands = [
  ...(earlier?.match(/^\/\/ .+$/gmu) ?? []),
  `// ${earlier ? 'Then' : 'Made'} by: npm run train -- ${process.argv.slice(2).join(' ')}`,
];
// A run that goes on from another must not meet the same cards.
const random = new Random(LAST_DEAL_NUMBER + commands.length);
const learner = new Learner(
  earlier
    ? parseTable(earlier.split("'")[1]!, subject.shape)
    : freshWeights(subject.shape, flags.width, subject.commonRows, random),
  subject.manner,
);
const memory: Example[] = [];
let remembered = 0;
let tally = { games: 0, wins: 0, progress: 0, lessons: 0, error: 0 };

function playRound(done: number): number {
  const [play, before] = [subject.playerWith(learner.weights, done, random), remembered];
  for (let game = 0; game < ROUND_GAMES; game++) {
    const examples = play(game);
    for (const example of examples) memory[remembered++ % subject.memory] = example;
    tally.games++;
    tally.wins += examples[0]!.win;
    tally.progress += examples[0]!.progress;
  }
  return remembered - before;
}

function report(played: number): void {
  const [wins, progress] = [tally.wins, tally.progress].map((sum) => ((100 * sum) / tally.games).toFixed(1));
  const figures = `${wins} % won, ${progress} % of the way, error ${(tally.error / tally.lessons).toFixed(4)}`;
  console.log(`${played} games, ${Math.round(performance.now() / 1000)} s: ${figures}`);
  tally = { games: 0, wins: 0, progress: 0, lessons: 0, error: 0 };
  const table = `export const TABLE: string =\n  '${makeTable(learner.weights)}';\n`;
  writeFileSync(flags.out ?? subject.file, [...commands, table].join('\n'));
}

const { games } = flags;
for (let played = ROUND_GAMES; played <= games; played += ROUND_GAMES) {
  learner.pace = (flags.pace / 100) * Math.min(1, (1.5 * (games - played)) / games + 0.02);
  const lessons = Math.ceil(playRound(played / games) * subject.lessonsPerExample);
  for (let lesson = 0; lesson < lessons; lesson++)
    tally.error += learner.learn(memory[random.below(memory.length)]!);
  tally.lessons += lessons;
  if (tally.games >= games / REPORTS || played + ROUND_GAMES > games) report(played);
}
