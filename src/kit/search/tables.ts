// A game's rules as tables, in which a card is its index in the ordered deck.
import { type Card, KING, ORDERED_DECK } from '../../cards/card.ts';
import { type Patience, pileCount } from '../patience.ts';

export const CARDS = 52;
/** In place of a card. */
export const NONE = CARDS;

const INDEXES = new Map(ORDERED_DECK.map((card, index) => [card, index]));

export function indexOf(card: Card): number {
  return INDEXES.get(card)!;
}

/** From 0 for an ace. */
export const RANK_OF = Uint8Array.from(ORDERED_DECK, (_, card) => card % KING);
export const SUIT_OF = Uint8Array.from(ORDERED_DECK, (_, card) => card / KING);

export class Tables {
  readonly piles: number;
  readonly homeKind: Patience['home']['kind'];
  readonly cardsLeftInWin: number;
  readonly builds: boolean;
  readonly carries: boolean;
  /** At `other * CARDS + card`: whether the other card lets this one go home. */
  readonly allows = new Uint8Array((CARDS + 1) * CARDS);
  /** The first card that allows just the same ones. On top of the waste, the two are alike. */
  readonly alike = new Uint8Array(CARDS);
  /** The cards that may lie on each card and, at `NONE`, in an empty column. */
  readonly guests: readonly (readonly number[])[];
  /** The same, at `host * CARDS + card`. */
  readonly fits = new Uint8Array((CARDS + 1) * CARDS);
  /** The cards that each card may lie on. */
  readonly hosts: readonly (readonly number[])[];
  /** For each pile, as bits: the piles that lie on it, and those that it lies on. */
  readonly covers: Int32Array;
  readonly beneath: Int32Array;

  constructor(patience: Patience) {
    const { home, building, figure = [] } = patience;
    this.piles = pileCount(patience);
    this.homeKind = home.kind;
    this.cardsLeftInWin = patience.cardsLeftInWin ?? 0;
    this.builds = building !== undefined;
    this.carries = building?.carries ?? false;
    const rows = ORDERED_DECK.map((other) =>
      ORDERED_DECK.map((card) => Number(home.kind !== 'foundations' && home.allows(card, other))),
    );
    this.allows.set(rows.flat());
    const texts = rows.map((row) => row.join(''));
    this.alike.set(texts.map((text) => texts.indexOf(text)));
    this.guests = [...ORDERED_DECK, undefined].map((host) =>
      ORDERED_DECK.flatMap((card, index) => (building && !building.whyNotOn(card, host) ? [index] : [])),
    );
    for (const [host, guests] of this.guests.entries())
      for (const card of guests) this.fits[host * CARDS + card] = 1;
    this.hosts = ORDERED_DECK.map((_, card) =>
      [...ORDERED_DECK.keys()].filter((host) => this.guests[host]!.includes(card)),
    );
    this.covers = new Int32Array(this.piles);
    this.beneath = new Int32Array(this.piles);
    for (const [pile, { coveredBy }] of figure.entries()) {
      for (const cover of coveredBy) {
        this.covers[pile]! |= 1 << cover;
        this.beneath[cover]! |= 1 << pile;
      }
    }
  }
}

const made = new WeakMap<Patience, Tables>();

export function tablesOf(patience: Patience): Tables {
  if (!made.has(patience)) made.set(patience, new Tables(patience));
  return made.get(patience)!;
}
