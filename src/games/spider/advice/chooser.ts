import { walkFrom } from '../../../advice/leading-on.ts';
import type { Snapshot } from '../solver/board.ts';
import type { ChoosingEffort } from './effort.ts';
import { asPlayed, endOf, keyOf, withoutDetours, withoutLoops } from './lines.ts';
import type { BlindTable } from './search/blind-table.ts';
import { MOVE_TOLL } from './search/lookahead.ts';
import { isForGood } from './search/moves.ts';
import { type Candidate, Planner } from './search/planner.ts';
import { race } from './search/race.ts';
import type { Trials } from './search/trials.ts';

/** What a move must add to the chance of a win. Without it, a game that is all but won would be tidied for ever. */
const PRICE_OF_MOVE = 0.0005;

/** What the planner finds from one position. */
interface Survey {
  readonly candidates: readonly Candidate[];
  /** The best candidate's, as it would be played. */
  readonly line: number[];
  readonly work: number;
}

/** The planner's way to just before its first move for good, and the race that is run from there. */
interface Choice {
  readonly opening: number[];
  readonly end: Snapshot;
  readonly standings: readonly Candidate[];
}

/**
 * Chooses a line while cards are hidden. Neither the planner nor the race is sure to keep its mind from one move to
 * the next, so each is walked through a move at a time before it is trusted (see `leading-on.ts`). A walk that is
 * within its work from one position is so from the next as well.
 */
export class Chooser {
  readonly #table: BlindTable;
  readonly #trials: Trials;
  readonly #effort: ChoosingEffort;
  readonly #planner: Planner;
  readonly #workBefore: number;
  readonly #surveys = new Map<string, Survey>();
  readonly #races = new Map<string, Candidate[]>();

  constructor(table: BlindTable, trials: Trials, effort: ChoosingEffort) {
    this.#table = table;
    this.#trials = trials;
    this.#effort = effort;
    this.#workBefore = trials.work;
    this.#planner = new Planner(table);
  }

  /** The line to play, or nothing if the planner finds none or would circle. */
  *lineFrom(start: Snapshot): Generator<unknown, number[] | undefined> {
    const { board } = this.#table;
    const choice = yield* this.#choose(start, Infinity);
    if (choice === undefined) return undefined;
    const { opening, end, standings } = choice;
    // Where the race would circle, the best line that cannot be taken back will do. The planner's own is one.
    const line = (yield* this.#walk(start, this.#lineOf(start, choice), (from) => this.#racedLine(from))) ?? [
      ...opening,
      ...standings.find((entry) => this.#isForGood(end, entry.line[0]!))!.line,
    ];
    // A walk is made of many lines. Its first move is what was checked, and must stay.
    const first = line.slice(0, 1);
    return [...first, ...(yield* withoutDetours(board, endOf(board, start, first), line.slice(1)))];
  }

  /** The planner's lines as they would be played, the best first, with no two alike. */
  *entriesFrom(start: Snapshot, most: number): Generator<unknown, Candidate[]> {
    const { board } = this.#table;
    const entries = new Map<string, Candidate>();
    for (const candidate of (yield* this.#survey(start)).candidates) {
      if (entries.size === most) break;
      const line = yield* asPlayed(board, start, candidate.line);
      const key = keyOf(endOf(board, start, line));
      if (!entries.has(key)) entries.set(key, { ...candidate, line });
    }
    return [...entries.values()];
  }

  get #work(): number {
    return this.#planner.lookahead.work + this.#trials.work - this.#workBefore;
  }

  #lineOf(start: Snapshot, { opening, standings }: Choice): number[] {
    return withoutLoops(this.#table.board, start, [...opening, ...standings[0]!.line]);
  }

  *#racedLine(start: Snapshot): Generator<unknown, number[]> {
    const choice = yield* this.#choose(start, this.#effort.raceWalk);
    return choice === undefined ? [] : this.#lineOf(start, choice);
  }

  /** Nothing if the planner would circle, or if the work of this whole choosing passes `mostWork`. */
  *#choose(start: Snapshot, mostWork: number): Generator<unknown, Choice | undefined> {
    const first = yield* this.#survey(start);
    const allowance = { walk: this.#effort.walk - first.work, mostWork };
    const line = yield* this.#walk(start, first.line, (from) => this.#plannedLine(from, allowance));
    if (line === undefined || this.#work > mostWork) return undefined;

    let [end, length] = [start, 0];
    while (!this.#isForGood(end, line[length]!)) end = endOf(this.#table.board, end, [line[length++]!]);
    const { race: effort } = this.#effort;
    const standings =
      this.#races.get(keyOf(end)) ??
      (yield* race(yield* this.entriesFrom(end, effort.runners), this.#trials, effort));
    this.#races.set(keyOf(end), standings);
    return this.#work > mostWork ? undefined : { opening: line.slice(0, length), end, standings };
  }

  /** A survey is charged to the walk even if it was made before, so that no answer depends on what was asked earlier. */
  *#plannedLine(from: Snapshot, allowance: { walk: number; mostWork: number }): Generator<unknown, number[]> {
    const { line, work } = yield* this.#survey(from);
    allowance.walk -= work;
    return allowance.walk < 0 || this.#work > allowance.mostWork ? [] : line;
  }

  *#survey(start: Snapshot): Generator<unknown, Survey> {
    const known = this.#surveys.get(keyOf(start));
    if (known !== undefined) return known;
    const { lookahead } = this.#planner;
    const before = lookahead.work;
    this.#table.board.restore(start);
    const toll = Math.min(1, Math.max(MOVE_TOLL, PRICE_OF_MOVE / (1 - this.#table.estimate())));
    const candidates = yield* this.#planner.candidates({ ...this.#effort.planning, toll });
    const line = candidates[0] ? yield* asPlayed(this.#table.board, start, candidates[0].line) : [];
    const survey = { candidates, line, work: lookahead.work - before };
    this.#surveys.set(keyOf(start), survey);
    return survey;
  }

  #walk(
    start: Snapshot,
    line: number[],
    propose: (from: Snapshot) => Generator<unknown, number[]>,
  ): Generator<unknown, number[] | undefined> {
    return walkFrom(start, line, {
      keyOf,
      play: (from, move) => endOf(this.#table.board, from, [move]),
      isProgress: (from, move) => this.#isForGood(from, move),
      propose,
    });
  }

  #isForGood(position: Snapshot, move: number): boolean {
    this.#table.board.restore(position);
    return isForGood(this.#table.board, move);
  }
}
