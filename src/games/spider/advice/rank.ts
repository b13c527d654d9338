// Each move's chance: the planner's line after it is played to the next advance, and tried from there on each guess.
import { meanOf, type RankedMove, rankingOf, roundedChance } from '../../../advice/ranking.ts';
import type { Move } from '../../../engine/move.ts';
import { legalMoves } from '../play.ts';
import { countIn, DEAL, shiftCode, sourceIn, targetIn } from '../solver/codes.ts';
import { EMPTY } from '../solver/columns.ts';
import { after, codeOf, moveOf } from '../solver/line.ts';
import { chanceOf, RAN_OUT_CHANCE } from './chance.ts';
import type { Course } from './course.ts';
import { SHORT_TRIAL } from './effort.ts';
import { isAllSeen, verdictOn } from './endgame.ts';
import { Planner } from './search/planner.ts';
import { ROUND } from './search/trials.ts';
import type { Thinking } from './thinking.ts';

/** A chance on each guess. Only a proof is 0 or 1 on them all. */
type Wins = readonly number[];

/** Judges the moves of one position against the hint's course. */
export class Ranker {
  readonly #thinking: Thinking;
  readonly #course: Course;
  readonly #planner: Planner;
  #hinted: Wins | undefined;

  constructor(thinking: Thinking, course: Course) {
    this.#thinking = thinking;
    this.#course = course;
    this.#planner = new Planner(thinking.table);
  }

  *hintedChance(): Generator<unknown, number> {
    return roundedChance(meanOf(yield* this.#hintedWins()));
  }

  /** The hint's move comes first. `states` are the solver's for each move, once every card is in sight. */
  *ranking(states: number): Generator<unknown, RankedMove[]> {
    const { position, table } = this.#thinking;
    const [hinted, [first]] = [yield* this.#hintedWins(), this.#course.line];
    const moves = new Set([
      ...(first === undefined ? [] : [moveOf(position, first)]),
      ...legalMoves(position),
    ]);
    const columns = table.start.table;
    // One empty column is as good as another.
    const kindOf = (code: number): number =>
      code !== DEAL && columns[targetIn(code)] === EMPTY
        ? shiftCode(sourceIn(code), columns.indexOf(EMPTY), countIn(code))
        : code;
    const known = new Map(first === undefined ? [] : [[kindOf(first), hinted]]);
    const trials: { move: Move; wins: Wins }[] = [];
    for (const move of moves) {
      const kind = kindOf(codeOf(position, move));
      const wins = known.get(kind) ?? (yield* this.#winsAfter(kind, states)) ?? hinted;
      // The hint has weighed this move and found its own better, which a smaller search cannot overrule.
      known.set(kind, meanOf(wins) >= meanOf(hinted) ? hinted : wins);
      trials.push({ move, wins: known.get(kind)! });
      yield;
    }
    return rankingOf(trials);
  }

  *#hintedWins(): Generator<unknown, Wins> {
    const { line, prospect } = this.#course;
    if (prospect !== 'hidden') {
      return this.#always({ 'proven-win': 1, 'proven-loss': 0, 'no-win-found': RAN_OUT_CHANCE }[prospect]);
    }
    return (this.#hinted ??= yield* this.#triedAfter(line));
  }

  *#triedAfter(line: readonly number[]): Generator<unknown, Wins> {
    const { table } = this.#thinking;
    table.reset();
    for (const move of line) if (move !== DEAL) table.board.play(move);
    return yield* this.#tried(line.includes(DEAL));
  }

  /** Nothing for a move that is as good as the hint. */
  *#winsAfter(move: number, states: number): Generator<unknown, Wins | undefined> {
    const { position, table, effort } = this.#thinking;
    const { board } = table;
    if (this.#course.prospect === 'proven-loss') return undefined;
    table.reset();
    if (move === DEAL) return yield* this.#tried(true);
    board.play(move);
    if (board.isStranded) return this.#always(0);
    if (board.awaitedPlace >= 0) return yield* this.#tried(false);
    // A move that can be moved straight back loses nothing.
    const back = shiftCode(targetIn(move), sourceIn(move), countIn(move));
    if (board.setsLeft === table.start.setsLeft && board.allows(back)) return undefined;

    const asItLies = this.#always(this.#chanceOf(table.estimate()));
    if (isAllSeen(position)) {
      const verdict = yield* verdictOn(after(position, moveOf(position, move)), states);
      return verdict === 'unknown' ? asItLies : this.#always(Number(verdict === 'winnable'));
    }
    const { lookahead } = this.#planner;
    const best = yield* this.#planner.best(effort.others.planning);
    // A short search that finds no way on says little.
    if (best === undefined) return lookahead.ranOut ? asItLies : this.#always(0);
    lookahead.load(best);
    return yield* this.#tried(best.deals);
  }

  /** From the position on the board. */
  *#tried(deals: boolean): Generator<unknown, Wins> {
    const { table, trials } = this.#thinking;
    const wins = yield* trials.round({ end: table.board.snapshot(), deals }, 0, SHORT_TRIAL);
    return wins.map((win) => this.#chanceOf(win));
  }

  #chanceOf(estimate: number): number {
    return chanceOf(estimate, this.#thinking.position.rules);
  }

  /** With nothing unseen there is one guess, and a proven win then stands apart from any estimate. */
  #always(chance: number): Wins {
    return Array.from({ length: isAllSeen(this.#thinking.position) ? 1 : ROUND }, () => chance);
  }
}
