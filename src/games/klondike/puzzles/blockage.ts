// Why a small position is lost, read off all the positions that can follow it.
import { type Card, cardOf, KING, ORDERED_DECK, rankOf, suitOf, SUITS } from '../../../cards/card.ts';
import { DRAW, type Move, movedCard } from '../../../engine/move.ts';
import { fitsOn } from '../legality.ts';
import { type Column, type KlondikePosition, placeOf } from '../position.ts';
import { type Spot, spotsFrom, turnings } from './maze.ts';

/**
 * Why a card is never there to be used. It is `taken` by a card that stays built on it. Face down, it is `beneath`
 * the card that needs it, or `buried` in another column. In the stock it is `out-of-reach`, or finds `no-place`.
 */
export type Absence = { readonly card: Card } & (
  | { readonly why: 'home' | 'beneath' | 'buried' | 'out-of-reach' | 'no-place' }
  | { readonly why: 'taken'; readonly by: Card }
);

/** `cards` are those to point at. */
export type Blockage = { readonly cards: readonly Card[] } & (
  | {
      /** It lies on hidden cards, and can go nowhere. A king has no hosts, and finds no empty column. */
      readonly code: 'stays';
      readonly card: Card;
      readonly hosts: readonly Absence[];
      /** The card that its foundation waits for. */
      readonly awaited: Absence;
    }
  | { readonly code: 'never-comes-up'; readonly card: Card }
  /** The hidden cards under either can be turned, but not those under both. */
  | { readonly code: 'one-or-other'; readonly card: Card; readonly other: Card }
);

const MOST_SPOTS = 20_000;

const cardsOf = ({ faceDown, faceUp }: Column): Card[] => [...faceDown, ...faceUp];

/** What holds in every position that can follow the first. */
class Future {
  readonly #all: readonly KlondikePosition[];
  readonly #first: KlondikePosition;
  /** For each column, the cards that never leave it, and how many of them are never turned. */
  readonly #fixed: { readonly cards: Card[]; readonly hidden: number }[];

  constructor(spots: readonly Spot[]) {
    const all = (this.#all = spots.map(({ position }) => position));
    this.#first = all[0]!;
    this.#fixed = this.#first.columns.map((column, index) => {
      const later = all.map(({ columns }) => columns[index]!);
      const lists = later.map((each) => cardsOf(each));
      const cards = cardsOf(column);
      const leaving = cards.findIndex((card, at) => lists.some((list) => list[at] !== card));
      const hidden = later.reduce((fewest, { faceDown }) => Math.min(fewest, faceDown.length), Infinity);
      return { cards: leaving < 0 ? cards : cards.slice(0, leaving), hidden };
    });
  }

  blockages(): Blockage[] {
    const staying = this.#fixed.flatMap(({ cards, hidden }) =>
      hidden > 0 ? this.#staying(cards[hidden]!) : [],
    );
    const unreached = SUITS.map((suit) => this.#awaitedIn(`A${suit}`))
      .filter((awaited) => awaited?.why === 'out-of-reach')
      .map((awaited): Blockage => ({ code: 'never-comes-up', card: awaited!.card, cards: [awaited!.card] }));
    return [...staying, ...unreached, ...this.#rivals()];
  }

  #staying(card: Card): Blockage[] {
    const hosts = ORDERED_DECK.filter((host) => fitsOn(card, host)).map((host) =>
      this.#absenceOf(host, card),
    );
    const awaited = this.#awaitedIn(card);
    const findsRoom =
      rankOf(card) === KING &&
      this.#all.some(({ columns }) => columns.some(({ faceUp }) => faceUp.length === 0));
    if (findsRoom || awaited === undefined || !hosts.every((host) => host !== undefined)) return [];
    const cards = [card, ...[...hosts, awaited].map((absence) => absence.card)];
    return [{ code: 'stays', card, hosts, awaited, cards }];
  }

  /** The lowest card of that card's suit that never goes home. */
  #awaitedIn(card: Card): Absence | undefined {
    const suit = suitOf(card);
    const height = this.#all.reduce((most, { foundations }) => Math.max(most, foundations[suit]), 0);
    const absence = height < KING ? this.#absenceOf(cardOf(height + 1, suit), card) : undefined;
    return absence?.why === 'no-place' ? undefined : absence;
  }

  #absenceOf(card: Card, needing: Card): Absence | undefined {
    for (const { cards, hidden } of this.#fixed) {
      const at = cards.indexOf(card);
      if (at >= 0 && at < hidden) return { card, why: cards[hidden] === needing ? 'beneath' : 'buried' };
      if (at >= 0) return cards[at + 1] && { card, why: 'taken', by: cards[at + 1]! };
    }
    if (this.#all.some(({ columns }) => columns.some(({ faceUp }) => faceUp.includes(card))))
      return undefined;
    if (placeOf(this.#first, card).pile === 'foundation') return { card, why: 'home' };
    const comesUp = this.#all.some((each) => turnings(each).some(({ waste }) => waste.at(-1) === card));
    return { card, why: comesUp ? 'no-place' : 'out-of-reach' };
  }

  #rivals(): Blockage[] {
    const covers = this.#first.columns.flatMap((column, index) =>
      column.faceDown
        .map((_, at) => ({ index, hidden: at + 1, card: cardsOf(column)[at + 1]! }))
        .toReversed(),
    );
    const leavesIn = ({ columns }: KlondikePosition, { index, hidden }: (typeof covers)[number]): boolean =>
      columns[index]!.faceDown.length < hidden;
    const movable = covers.filter(({ index, hidden }) => hidden > this.#fixed[index]!.hidden);
    for (const one of movable) {
      const other = movable.find((each) => !this.#all.some((at) => leavesIn(at, one) && leavesIn(at, each)));
      if (other)
        return [{ code: 'one-or-other', card: one.card, other: other.card, cards: [one.card, other.card] }];
    }
    return [];
  }
}

/** Whether the move that was just made is part of the story. */
export function blames(blockage: Blockage, before: KlondikePosition, move: Move): boolean {
  const moved = move === DRAW ? undefined : movedCard(move);
  const shiftsStock = moved === undefined || before.waste.at(-1) === moved;
  if (blockage.code !== 'stays') return blockage.code === 'never-comes-up' && shiftsStock;
  const tookRoom = rankOf(blockage.card) === KING && moved !== undefined && rankOf(moved) === KING;
  const isOfTheMove = (absence: Absence): boolean =>
    (absence.why === 'home' && absence.card === moved) ||
    (absence.why === 'taken' && absence.by === moved) ||
    (absence.why === 'out-of-reach' && shiftsStock);
  return tookRoom || [...blockage.hosts, blockage.awaited].some((absence) => isOfTheMove(absence));
}

/** For a position that `move` has lost. There is none if too many positions follow, or no few cards tell it. */
export function* blockageAfter(
  before: KlondikePosition,
  move: Move,
  lost: Spot,
  mostSpots = MOST_SPOTS,
): Generator<void, Blockage | undefined> {
  const spots = yield* spotsFrom(lost, mostSpots);
  const blockages = spots ? new Future(spots).blockages() : [];
  return blockages.find((each) => blames(each, before, move)) ?? blockages[0];
}
