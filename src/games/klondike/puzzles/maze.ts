// The positions that follow from a small one, linked up as they are visited, since the same ones are met many times.
import { KING, rankOf } from '../../../cards/card.ts';
import { type CardMove, DRAW, type Move, movedCard, targetOf } from '../../../engine/move.ts';
import { cardMoves, wastePlays } from '../advice/observations.ts';
import { finish } from '../finish.ts';
import { whyIllegal } from '../legality.ts';
import { playLegal } from '../play.ts';
import { isWon, type KlondikePosition } from '../position.ts';
import { appealOf } from './appeal.ts';

/** A move of a card, after any turns that it takes to reach it. Turning alone opens nothing, so it is no step. */
export class Step {
  readonly move: CardMove;
  readonly appeal: number;
  readonly #from: Spot;
  readonly #turned: KlondikePosition;
  #to: Spot | undefined;

  constructor(move: CardMove, from: Spot, turned: KlondikePosition) {
    this.move = move;
    this.appeal = appealOf(from.position, move);
    this.#from = from;
    this.#turned = turned;
  }

  get to(): Spot {
    return (this.#to ??= this.#from.spotOf(playLegal(this.#turned, this.move)));
  }
}

export class Spot {
  readonly position: KlondikePosition;
  readonly #spots: Map<string, Spot>;
  #steps: Step[] | undefined;
  #isOut: boolean | undefined;

  constructor(position: KlondikePosition, spots?: Map<string, Spot>) {
    this.position = position;
    this.#spots = spots ?? new Map<string, Spot>([[keyOf(position), this]]);
  }

  /** Whether the rest is a formality. */
  get isOut(): boolean {
    return (this.#isOut ??= isWon(this.position) || finish(this.position) !== undefined);
  }

  get steps(): Step[] {
    return (this.#steps ??= movesFrom(this.position).map(([move, turned]) => new Step(move, this, turned)));
  }

  spotOf(position: KlondikePosition): Spot {
    const key = keyOf(position);
    if (!this.#spots.has(key)) this.#spots.set(key, new Spot(position, this.#spots));
    return this.#spots.get(key)!;
  }
}

function keyOf({ rules, columns, stock, waste, pass }: KlondikePosition): string {
  const isEndless = rules.passes === 'unlimited';
  const comesRoundAlike = isEndless && (stock.length === 0 || waste.length % rules.draw === 0);
  const table = columns.map(({ faceDown, faceUp }) => faceDown.length + faceUp.join(''));
  return [...table, waste.join('') + (comesRoundAlike ? '' : '|') + stock.join(''), isEndless || pass].join();
}

/** The position itself, and each that turning leads to until the cards repeat. */
export function turnings(first: KlondikePosition): KlondikePosition[] {
  const turned = [first];
  for (let last = first; whyIllegal(last, DRAW) === undefined && last.pass <= first.pass + 1;)
    turned.push((last = playLegal(last, DRAW)));
  return turned;
}

/** Each with the position that it is made in. */
function movesFrom(position: KlondikePosition): [CardMove, KlondikePosition][] {
  const firstEmpty = position.columns.findIndex(({ faceUp }) => faceUp.length === 0) + 1;
  // Empty columns are all alike.
  const isIdle = (move: CardMove): boolean =>
    rankOf(movedCard(move)) === KING &&
    targetOf(move) !== 'f' &&
    (targetOf(move) !== firstEmpty ||
      position.columns.some(
        ({ faceDown, faceUp }) => faceDown.length === 0 && faceUp[0] === movedCard(move),
      ));
  const steps = new Map<CardMove, KlondikePosition>();
  for (const move of cardMoves(position)) if (!isIdle(move)) steps.set(move, position);
  for (const turned of turnings(position))
    for (const move of wastePlays(turned)) if (!steps.has(move)) steps.set(move, turned);
  return [...steps];
}

/** Steps as plain moves, with their turns. */
export function spelledOut(first: KlondikePosition, steps: readonly CardMove[]): Move[] {
  const moves: Move[] = [];
  let position = first;
  for (const move of steps) {
    const turned = turnings(position);
    const turns = turned.findIndex((each) => whyIllegal(each, move) === undefined);
    moves.push(...Array.from({ length: turns }, (): Move => DRAW), move);
    position = playLegal(turned[turns]!, move);
  }
  return moves;
}

/** Every spot that can be reached, or nothing if there are more than `most`. */
export function* spotsFrom(first: Spot, most: number): Generator<void, Spot[] | undefined> {
  const reached = new Set([first]);
  for (const spot of reached) {
    for (const { to } of spot.steps) reached.add(to);
    if (reached.size > most) return undefined;
    yield;
  }
  return [...reached];
}
