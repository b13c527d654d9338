// How a Klondike player goes about its games, apart from whether it wins them.
import type { Advice } from '../src/advice/advice.ts';
import type { Playout } from '../src/advice/autoplay.ts';
import { percent } from '../src/cli/figures.ts';
import { DRAW, type Move, movedCard } from '../src/engine/move.ts';
import { hiddenUnder, turningMoves, wastePlays } from '../src/games/klondike/advice/observations.ts';
import { playLegal } from '../src/games/klondike/play.ts';
import type { KlondikePosition } from '../src/games/klondike/position.ts';
import { meanOf, quantile } from './statistics.ts';

const shareOf = (outcomes: readonly boolean[]): string =>
  percent(outcomes.filter(Boolean).length / outcomes.length);

export class Habits {
  readonly #wins: Move[][] = [];
  readonly #scores: number[] = [];
  readonly #reasons: string[] = [];
  readonly #turnsPastACard: boolean[] = [];
  readonly #leavesACardThatFits: boolean[] = [];
  readonly #takesAShorterColumn: boolean[] = [];

  add(first: KlondikePosition, { won, moves, score }: Playout, given: readonly Advice[]): void {
    if (won) this.#wins.push(moves);
    this.#scores.push(score);
    this.#reasons.push(...given.flatMap(({ plans }) => plans[0]!.map(({ reason }) => reason.code)));
    let position = first;
    for (const move of moves) {
      this.#note(position, move);
      position = playLegal(position, move);
    }
  }

  report(): string {
    const median = (count: (moves: Move[]) => number): number => quantile(this.#wins.map(count), 0.5);
    const reasons = [...new Set(this.#reasons)]
      .map((code) => ({ code, given: this.#reasons.filter((each) => each === code).length }))
      .toSorted((one, other) => other.given - one.given)
      .map(({ code, given }) => `${code} ${percent(given / this.#reasons.length)}`);
    return [
      `median win: ${median((moves) => moves.length)} moves, ${median((moves) => moves.filter((move) => move === DRAW).length)} turns`,
      `mean score: ${meanOf(this.#scores)}`,
      `turns past a move that shows a card: ${shareOf(this.#turnsPastACard)}`,
      `waste cards that fit and are turned past: ${shareOf(this.#leavesACardThatFits)}`,
      `choices of column that fall on a shorter one: ${shareOf(this.#takesAShorterColumn)}`,
      `reasons: ${reasons.join(', ')}`,
    ]
      .map((line) => `  ${line}`)
      .join('\n');
  }

  #note(position: KlondikePosition, move: Move): void {
    const [turning, fitting] = [turningMoves(position), wastePlays(position)];
    if (move === DRAW) this.#turnsPastACard.push(turning.length > 0);
    if (fitting.length > 0 && (move === DRAW || movedCard(move) === position.waste.at(-1))) {
      this.#leavesACardThatFits.push(move === DRAW);
    }
    const depths = turning.map((each) => hiddenUnder(position, each));
    if (move !== DRAW && turning.includes(move) && new Set(depths).size > 1) {
      this.#takesAShorterColumn.push(hiddenUnder(position, move) < Math.max(...depths));
    }
  }
}
