// The rules play only real cards. So a start holds a stand-in for each card that is not known, and lists the rest.
import type { Card } from '../cards/card.ts';
import {
  cardsOnFoundations,
  EMPTY_LAYOUT,
  type Known,
  type Layout,
  layoutOn,
  looseCards,
  type Sketch,
  withCards,
} from './layout.ts';
import { layoutProblem, type Outline, spentPlaces } from './outline.ts';
import { lowestShowing, type Pile, type PileCard } from './pile.ts';
import type { Position, Rules } from './position.ts';
import type { Referee } from './referee.ts';
import type { Start } from './start.ts';
import type { Coded } from './words.ts';

export interface NamedStart {
  readonly start: Start;
  /** The keys of the cards that are known. It is left out where all of them are. */
  readonly named?: readonly string[];
}

export function isStandIn({ named }: Pick<NamedStart, 'named'>, key: string): boolean {
  return named !== undefined && !named.includes(key);
}

/** As a pile has them: the card itself, and in a game with several of each, which of them it is. */
export function keysOf(cards: readonly Card[], whole: readonly Card[]): string[] {
  if (new Set(whole).size === whole.length) return [...cards];
  const copies: Partial<Record<Card, number>> = {};
  return cards.map((card) => `${card}${(copies[card] = (copies[card] ?? 0) + 1)}`);
}

/** The cards that a start lists, by their places. */
export function cardsOfStart(start: Start): readonly Card[] {
  return start.kind === 'deal' ? [] : start.kind === 'position' ? looseCards(start.layout) : start.deck;
}

export function knownOfStart({ start, named }: NamedStart, whole: readonly Card[]): Known[] {
  const cards = cardsOfStart(start);
  return keysOf(cards, whole).map((key, place) => (isStandIn({ named }, key) ? null : cards[place]!));
}

/** Those of `whole` that are not among `known`. */
export function cardsLeft(known: readonly Known[], whole: readonly Card[]): Card[] {
  const left = [...whole];
  for (const card of known) if (left.includes(card!)) left.splice(left.indexOf(card!), 1);
  return left;
}

export function unknownCards(sketch: Sketch, whole: readonly Card[]): Card[] {
  return cardsLeft([...looseCards(sketch), ...cardsOnFoundations(sketch)], whole);
}

export function filledWith(known: readonly Known[], cards: readonly Card[]): Card[] {
  let next = 0;
  return known.map((card) => card ?? cards[next++]!);
}

/** The keys of the cards that are no stand-ins, those on the table's foundations too. */
export function namedAmong(
  cards: readonly Card[],
  known: readonly Known[],
  table: Sketch,
  whole: readonly Card[],
): string[] {
  return [...cardsOnFoundations(table), ...keysOf(cards, whole).filter((_, place) => known[place] !== null)];
}

/** A start whose cards are given apart. */
type Form =
  Exclude<Start, { kind: 'deal' | 'position' }> | { readonly kind: 'position'; readonly layout: Sketch };

/** A start of the same form with these cards. `turn` picks other stand-ins. */
export function withKnown(
  form: Form,
  known: readonly Known[],
  whole: readonly Card[],
  turn = 0,
): Required<NamedStart> {
  const table = form.kind === 'position' ? form.layout : EMPTY_LAYOUT;
  const left = cardsLeft([...known, ...cardsOnFoundations(table)], whole);
  const cards = filledWith(known, [...left.slice(turn), ...left.slice(0, turn)]);
  return {
    start:
      form.kind === 'position'
        ? { ...form, layout: withCards(form.layout, cards) }
        : { ...form, deck: cards },
    named: namedAmong(cards, known, table, whole),
  };
}

export function namedIfNeeded({ start, named }: Required<NamedStart>, whole: readonly Card[]): NamedStart {
  return named.length < whole.length ? { start, named } : { start };
}

/** Fills in what follows from the rest: the last card, or all that are out of play once no other is unknown. */
export function deduced(sketch: Sketch, outline: Outline): Sketch {
  const [known, left] = [looseCards(sketch), unknownCards(sketch, outline.cards)];
  const spent = spentPlaces(sketch, outline);
  const follows = new Set(left).size === 1 || known.every((card, place) => card !== null || spent[place]);
  const fits = left.length === known.filter((card) => card === null).length;
  return follows && fits ? withCards(sketch, filledWith(known, left)) : sketch;
}

/** The deck line that deals this layout, if the cards still lie as they were dealt. */
export function deckThatDeals(referee: Referee, sketch: Sketch, rules: Rules): Known[] | undefined {
  const whole = referee.outline(rules).cards;
  const dealt = layoutOn(referee, referee.deal(whole, rules), ({ key }) => key);
  const shapeOf = ({ stock, waste, pass, columns }: Layout<unknown>): string =>
    [
      stock.length,
      waste.length,
      pass,
      columns.map((pile) => [pile.faceDown.length, pile.faceUp.length]),
    ].join();
  if (shapeOf(dealt) !== shapeOf(sketch)) return undefined;
  const [keys, known] = [looseCards(dealt), looseCards(sketch)];
  return keysOf(whole, whole).map((key) => known[keys.indexOf(key)] ?? null);
}

/** For a sketch that has no `layoutProblem`. A fresh deal becomes a deck. */
export function startFor(referee: Referee, given: Sketch, rules: Rules): Required<NamedStart> {
  const outline = referee.outline(rules);
  const sketch = deduced(given, outline);
  const deck = deckThatDeals(referee, sketch, rules);
  return deck === undefined
    ? withKnown({ kind: 'position', layout: sketch }, looseCards(sketch), outline.cards)
    : withKnown({ kind: 'deck', deck: [] }, deck, outline.cards);
}

/** What is known of a position that holds stand-ins. */
export function sketchAt(referee: Referee, position: Position, named: NamedStart['named']): Sketch {
  return layoutOn(referee, position, ({ key, card }) => (isStandIn({ named }, key) ? null : card));
}

export interface ShownStandIn {
  readonly lying: PileCard;
  readonly pile: Pile;
  readonly index: number;
}

/** Those that the player can now read. Of a waste, that is its top and whatever has come there since `before`. */
export function standInsOnShow(
  piles: readonly Pile[],
  named: NamedStart['named'],
  before: readonly Pile[],
): ShownStandIn[] {
  const wasThere = (pile: Pile, { key }: PileCard): boolean =>
    before.some(({ id, cards }) => id === pile.id && cards.some((earlier) => earlier.key === key));
  return piles.flatMap((pile) =>
    pile.cards.flatMap((lying, index) => {
      const isOutOfPlay = pile.kind === 'discard' && pile.setSize === undefined;
      if (!lying.known || isOutOfPlay || !isStandIn({ named }, lying.key)) return [];
      const isBuried = pile.kind === 'waste' && index < pile.cards.length - 1;
      return isBuried && (index < lowestShowing(pile) || wasThere(pile, lying))
        ? []
        : [{ lying, pile, index }];
    }),
  );
}

/** Whether a player with a perfect memory would know a card that is only a stand-in, so that the view is not true. */
export function seesStandIn(piles: readonly Pile[], named: NamedStart['named']): boolean {
  return piles.some((pile) =>
    pile.cards.some(
      ({ key, known }) => (known || (pile.kind === 'stock' && pile.hasBeenSeen)) && isStandIn({ named }, key),
    ),
  );
}

/** What `startProblem` cannot tell without the game itself. */
export function pilesProblem(
  referee: Referee,
  { start, named }: NamedStart,
  rules: Rules,
): Coded | undefined {
  if (start.kind !== 'position') return undefined;
  const outline = referee.outline(rules);
  return layoutProblem(withCards(start.layout, knownOfStart({ start, named }, outline.cards)), outline);
}
