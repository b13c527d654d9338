// Plays only the first move of each hint, and times the hints and the first figures of a ranking. All is CPU time.
import type { Advising } from '../src/advice/adviser.ts';
import { playMove } from '../src/engine/line.ts';
import type { Position } from '../src/engine/position.ts';
import { withoutPauses } from '../src/solver/slices.ts';
import { meanOf } from './statistics.ts';

const MOVES_BETWEEN_RANKINGS = 10;

function msSince(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function spreadOf(times: readonly number[]): string {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(0);
  return `${times.length} times, median ${at(0.5)} ms, 99 % within ${at(0.99)} ms, most ${at(1)} ms`;
}

function msToFirstFigures(game: Advising, position: Position): number {
  const before = process.cpuUsage();
  const reports: unknown[] = [];
  const ranking = game.adviser.rank(game.viewOf(position), {}, (soFar) => reports.push(soFar));
  while (reports.length === 0 && !ranking.next().done);
  return msSince(before);
}

export function reportFirstMoves(game: Advising, firsts: readonly Position[]): void {
  const [hints, rankings, wins] = [new Array<number>(), new Array<number>(), new Array<number>()];
  const reasons = new Map<string, number>();
  let circles = 0;
  for (let position of firsts) {
    const met = new Set<string>();
    while (!game.isWon(position) && !met.has(JSON.stringify(position))) {
      if (met.size % MOVES_BETWEEN_RANKINGS === 0) rankings.push(msToFirstFigures(game, position));
      met.add(JSON.stringify(position));
      const before = process.cpuUsage();
      const step = withoutPauses(game.adviser.advise(game.viewOf(position), {})).plans[0]?.[0];
      hints.push(msSince(before));
      if (step === undefined) break;
      reasons.set(step.reason.code, (reasons.get(step.reason.code) ?? 0) + 1);
      const next = playMove(game, position, step.moves[0]!);
      if (!next.ok) throw new Error(`The hint ${step.moves[0]} breaks the rule ${next.error.code}`);
      position = next.value;
      if (met.has(JSON.stringify(position))) circles++;
    }
    if (game.isWon(position)) wins.push(met.size);
  }
  const [code, count] = [...reasons].toSorted((one, other) => other[1] - one[1])[0] ?? ['none', 0];
  console.log(`${wins.length} of ${firsts.length} won, ${circles} in a circle`);
  if (wins.length > 0) console.log(`Moves in a win: ${meanOf(wins)}`);
  console.log(
    `The most common reason is ${code}, in ${((100 * count) / hints.length).toFixed(1)} % of the hints`,
  );
  console.log(`A hint: ${spreadOf(hints)}\nA ranking's first figures: ${spreadOf(rankings)}`);
  if (circles > 0) process.exitCode = 1;
}
