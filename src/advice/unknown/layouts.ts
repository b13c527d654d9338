// The ways in which the unknown cards of a table can lie.
import type { Card } from '../../cards/card.ts';
import type { Random } from '../../cards/random.ts';
import { shuffled } from '../../cards/shuffle.ts';
import { looseCards, type Sketch, withCards } from '../../engine/layout.ts';
import { type Outline, spentPlaces } from '../../engine/outline.ts';
import type { Position, Rules } from '../../engine/position.ts';
import type { Referee } from '../../engine/referee.ts';
import { namedAmong, unknownCards } from '../../engine/stand-ins.ts';

/** What someone knows of a game. */
export interface KnownTable extends Sketch {
  readonly rules: Rules;
}

/** A position with a guess for each unknown card, and the keys of the cards that are no guesses. */
export interface Imagined {
  readonly position: Position;
  readonly named: readonly string[];
}

/** So many guesses in a row that break the rules show that there is hardly any other kind. */
const MOST_MISSES = 100_000;
const MISSES_IN_A_SLICE = 100;

/** Two layouts are one if they differ only in the order of cards that are out of play, or of equal cards. */
export class Layouts {
  readonly #referee: Referee;
  readonly #table: KnownTable;
  readonly #outline: Outline;
  readonly #cards: Card[];
  /** The places of the unknown cards, those that are in play first. */
  readonly #places: number[];
  readonly #inPlay: number;

  constructor(referee: Referee, table: KnownTable) {
    this.#referee = referee;
    this.#table = table;
    this.#outline = referee.outline(table.rules);
    this.#cards = unknownCards(table, this.#outline.cards);
    const spent = spentPlaces(table, this.#outline);
    const open = looseCards(table).flatMap((card, place) => (card === null ? [place] : []));
    const inPlay = open.filter((place) => !spent[place]);
    this.#places = [...inPlay, ...open.filter((place) => spent[place])];
    this.#inPlay = inPlay.length;
  }

  /** It counts those too that a rule of the game's own would refuse. */
  get count(): number {
    let count = 1;
    for (const [at, card] of this.#cards.entries()) {
      const equals = this.#cards.slice(0, at + 1).filter((other) => other === card).length;
      count *= (at < this.#inPlay ? this.#cards.length - at : 1) / equals;
    }
    return Math.round(count);
  }

  /** In a random order, so that any first part of them is a fair sample. */
  *every(random: Random): Generator<Imagined, void> {
    for (const order of shuffled([...ordersOf(this.#cards, this.#inPlay)], random)) {
      const imagined = this.#imagine(order);
      if (imagined !== undefined) yield imagined;
    }
  }

  /** Without end, if there are any. It yields nothing where it only pauses. */
  *sampled(random: Random): Generator<Imagined | undefined, void> {
    for (let misses = 1; misses <= MOST_MISSES; misses++) {
      const imagined = this.#imagine(shuffled(this.#cards, random));
      if (imagined !== undefined) misses = 0;
      if (misses % MISSES_IN_A_SLICE === 0) yield imagined;
    }
  }

  /** The first few of those. */
  *some(count: number, random: Random): Generator<unknown, Imagined[]> {
    const found: Imagined[] = [];
    for (const imagined of this.sampled(random)) {
      if (imagined !== undefined && found.push(imagined) === count) break;
      yield;
    }
    return found;
  }

  #imagine(order: readonly Card[]): Imagined | undefined {
    const known = looseCards(this.#table);
    const cards = [...known] as Card[];
    for (const [at, place] of this.#places.entries()) cards[place] = order[at]!;
    const layout = withCards(this.#table, cards);
    if (this.#outline.ownProblem?.(layout)) return undefined;
    const position = this.#referee.setUp(layout, this.#table.rules);
    return { position, named: namedAmong(cards, known, layout, this.#outline.cards) };
  }
}

/** The cards with each different choice for the first `length` of them. */
function* ordersOf(cards: readonly Card[], length: number): Generator<Card[], void> {
  if (length === 0) yield [...cards];
  for (const first of new Set(length === 0 ? [] : cards)) {
    for (const rest of ordersOf(cards.toSpliced(cards.indexOf(first), 1), length - 1)) yield [first, ...rest];
  }
}
