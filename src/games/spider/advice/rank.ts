// Each move's chance: the hints' line after it is played to the next new card, and that table is judged on each guess.
import { type RankedMove, rankingOf, roundedChance } from '../../../advice/ranking.ts';
import type { Move } from '../../../engine/move.ts';
import { legalMoves } from '../play.ts';
import { type SpiderPosition, viewOf } from '../position.ts';
import { Board } from '../solver/board.ts';
import { countIn, DEAL, shiftCode, sourceIn, targetIn } from '../solver/codes.ts';
import { EMPTY } from '../solver/columns.ts';
import { after, codeOf, moveOf, replayed } from '../solver/line.ts';
import { BLIND_WEIGHTS } from '../solver/weights.ts';
import { RAN_OUT_CHANCE, winChance } from './chance.ts';
import { type Course, courseFrom } from './course.ts';
import type { Effort } from './effort.ts';
import { isAllSeen, verdictOn } from './endgame.ts';
import { type Guess, guessesAt, withGuess } from './guesses.ts';
import { seenLayout } from './seen.ts';

const sumOf = (wins: readonly number[]): number => wins.reduce((sum, win) => sum + win, 0);

/** Judges the moves of one position against the hint's course. */
export class Ranker {
  readonly #position: SpiderPosition;
  readonly #course: Course;
  readonly #guesses: Guess[];
  readonly #hinted: number[];

  constructor(position: SpiderPosition, course: Course, seed: number) {
    this.#position = position;
    this.#course = course;
    // With nothing unseen there is one guess, and a proven win then stands apart from any estimate.
    this.#guesses = isAllSeen(position) ? [[]] : guessesAt(viewOf(position), seed);
    this.#hinted = this.#winsOn(position, course);
  }

  get hintedChance(): number {
    return roundedChance(sumOf(this.#hinted) / this.#hinted.length);
  }

  /** The hint's move comes first. */
  *ranking(effort: Effort): Generator<unknown, RankedMove[]> {
    const [position, [first]] = [this.#position, this.#course.line];
    const moves = new Set([
      ...(first === undefined ? [] : [moveOf(position, first)]),
      ...legalMoves(position),
    ]);
    const { table } = new Board(seenLayout(viewOf(position)), BLIND_WEIGHTS);
    // One empty column is as good as another.
    const kindOf = (code: number): number =>
      code !== DEAL && table[targetIn(code)] === EMPTY
        ? shiftCode(sourceIn(code), table.indexOf(EMPTY), countIn(code))
        : code;
    const known = new Map(first === undefined ? [] : [[kindOf(first), this.#hinted]]);
    const trials: { move: Move; wins: number[] }[] = [];
    for (const move of moves) {
      const kind = kindOf(codeOf(position, move));
      const wins = known.get(kind) ?? (yield* this.#winsAfter(kind, effort));
      // The hint's search has weighed this move and found its own better, which the rougher fit cannot overrule.
      known.set(kind, sumOf(wins) >= sumOf(this.#hinted) ? this.#hinted : wins);
      trials.push({ move, wins: known.get(kind)! });
      yield;
    }
    return rankingOf(trials);
  }

  *#winsAfter(move: number, effort: Effort): Generator<unknown, number[]> {
    const position = this.#position;
    if (this.#course.prospect === 'proven-loss') return this.#hinted;
    const board = new Board(seenLayout(viewOf(position)), BLIND_WEIGHTS);
    const { hiddenCards, setsLeft } = board;
    board.play(move);
    if (board.isStranded) return this.#always(0);
    const showsCard = move === DEAL || board.hiddenCards < hiddenCards;
    if (showsCard) return this.#winsOn(position, { line: [move], prospect: 'hidden' });
    // A move that can be moved straight back loses nothing.
    const back = shiftCode(targetIn(move), sourceIn(move), countIn(move));
    if (board.setsLeft === setsLeft && board.allows(back)) return this.#hinted;

    const next = after(position, moveOf(position, move));
    if (!isAllSeen(next)) return this.#winsOn(next, yield* courseFrom(next, effort), true);
    const verdict = yield* verdictOn(next, effort.states);
    return this.#always(verdict === 'unknown' ? winChance(viewOf(next)) : Number(verdict === 'winnable'));
  }

  /** A short search that finds no way on says little, so its table is then judged as it lies. */
  #winsOn(start: SpiderPosition, { line, prospect }: Omit<Course, 'rivals'>, isShort = false): number[] {
    if (prospect === 'proven-win') return this.#always(1);
    if (prospect === 'proven-loss') return this.#always(0);
    if (prospect === 'no-win-found') return this.#always(isShort ? winChance(viewOf(start)) : RAN_OUT_CHANCE);
    const { end } = replayed(start, line.slice(0, -1));
    const last = moveOf(end, line.at(-1)!);
    return this.#guesses.map((guess) => winChance(viewOf(after(withGuess(end, guess), last))));
  }

  #always(chance: number): number[] {
    return this.#guesses.map(() => chance);
  }
}
