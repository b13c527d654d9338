// How quickly the kit's games are decided, and how often they are won with the cards known, by the hints and greedily.
import { Command, Option } from 'commander';
import { playOut } from '../src/advice/autoplay.ts';
import { duration, grouped, percent } from '../src/cli/figures.ts';
import { wholeNumberUpTo } from '../src/cli/search-flags.ts';
import { firstPosition } from '../src/engine/start.ts';
import { rulesOf } from '../src/games/books.ts';
import { BOOKS } from '../src/games/index.ts';
import { type AnyPosition, solve } from '../src/index.ts';
import type { KitPosition } from '../src/kit/position.ts';
import { gameOf } from '../src/library/lookup.ts';
import { loadPatience } from '../src/loading/kit.ts';
import { withoutPauses } from '../src/solver/slices.ts';
import { type Forecast, reportCalibration } from './calibration.ts';
import { reportFirstMoves } from './first-moves.ts';
import { greedyWins } from './greedy.ts';
import { meanOf, quantile } from './statistics.ts';

const KIT_GAMES = BOOKS.filter(({ isFromKit }) => isFromKit).map(({ game }) => game);

const flags = new Command('npm run bench:kit --')
  .description('Without a flag, it solves numbered deals of each game.')
  .addOption(new Option('--game <name>', 'only this game').choices(KIT_GAMES))
  .option('--deals <count>', 'how many deals', wholeNumberUpTo(1_000_000), 1000)
  .option('--from <number>', 'the first of them', wholeNumberUpTo(900_000_000), 1)
  .option('--time-limit <seconds>', 'for solving each deal', wholeNumberUpTo(3600), 60)
  .option('--hints', 'play them by the hints and greedily instead')
  .option('--first-moves', 'instead, play only the first move of each hint, and time hints and rankings')
  .parse()
  .opts<{ game?: string; deals: number; from: number; timeLimit: number; hints?: true; firstMoves?: true }>();

function solveAll(firsts: readonly KitPosition[]): void {
  const found = firsts.map((first) => {
    const startedAt = performance.now();
    const solution = solve(first as AnyPosition, { verdictOnly: true, timeLimitMs: 1000 * flags.timeLimit });
    return { ...solution, ms: performance.now() - startedAt };
  });
  const count = (verdict: string): number => found.filter((each) => each.verdict === verdict).length;
  const [times, states] = [found.map(({ ms }) => ms), found.map((each) => each.states)];
  const sum = (values: number[]): number => values.reduce((total, value) => total + value);
  console.log(`${percent(count('winnable') / firsts.length)} winnable, ${count('unknown')} unknown`);
  console.log(`${grouped(sum(states))} states in all, and at most ${grouped(Math.max(...states))}`);
  console.log(
    `A deal: mean ${duration(sum(times) / times.length)}, median ${duration(quantile(times, 0.5))}, most ${duration(Math.max(...times))}`,
  );
}

async function playAll(name: string, firsts: readonly KitPosition[]): Promise<void> {
  const patience = await loadPatience(name);
  const forecasts: Forecast[] = [];
  const hinted = firsts.map((first, game) => {
    const chances: number[] = [];
    const { won } = withoutPauses(
      playOut(gameOf(first.rules), first, {}, ({ winChance }) => chances.push(winChance)),
    );
    forecasts.push(...chances.map((chance) => ({ chance, won, game })));
    return 100 * Number(won);
  });
  const greedy = firsts.map((first) => 100 * Number(greedyWins(patience, first)));
  console.log(`The hints win ${meanOf(hinted)} %, and the greedy player ${meanOf(greedy)} %`);
  reportCalibration(forecasts);
}

for (const name of flags.game === undefined ? KIT_GAMES : [flags.game]) {
  const [game, rules] = [gameOf({ game: name }), rulesOf({ game: name })];
  const firsts = Array.from(
    { length: flags.deals },
    (_, step) => firstPosition(game, { kind: 'deal', number: flags.from + step }, rules) as KitPosition,
  );
  console.log(`${name}:`);
  if (flags.hints) await playAll(name, firsts);
  else if (flags.firstMoves) reportFirstMoves(game, firsts);
  else solveAll(firsts);
}
