import { type Card, ORDERED_DECK, rankOf, suitOf } from '../cards/card.ts';
import type { Result } from '../cards/result.ts';
import type { Rules } from './position.ts';
import type { Coded, InEachLanguage } from './words.ts';

/** What a person can see of a game on a real table. */
export interface Sketch {
  readonly columns: readonly { readonly faceDown: number; readonly faceUp: readonly Card[] }[];
  readonly foundationTops: readonly Card[];
  readonly waste: readonly Card[];
}

/** A layout, and those of its cards that are not stand-ins. */
export interface NamedLayout<Layout = unknown> {
  readonly layout: Layout;
  readonly named: readonly Card[];
}

/** What it takes to enter a game from a real table. The game's rule book must have `layouts`. */
export interface RealCards<Own extends Rules = Rules, Layout = unknown> {
  readonly columns: number;
  readonly mostFaceDown: number;
  /** The rules that apply at a real table. The first is the one that is asked about first. */
  readonly ruleNames: readonly [string, ...string[]];
  /** What to tap in when the cards have just been dealt. */
  readonly freshHelp: InEachLanguage<string>;
  fitsOn(card: Card, host: Card): boolean;
  /** The cards that are not named stand in for the hidden ones. */
  layoutOf(sketch: Sketch, rules: Own): Result<Layout, Coded>;
  sketchOf(layout: Layout): Sketch;
  /** The corrected layout, in which the cards that were named as they turned up keep their places. */
  withTurnedCardsOf(earlier: NamedLayout<Layout>, corrected: NamedLayout<Layout>): NamedLayout<Layout>;
}

export function namedIn({ columns, foundationTops, waste }: Sketch): Card[] {
  const isHome = (card: Card): boolean =>
    foundationTops.some((top) => suitOf(top) === suitOf(card) && rankOf(top) >= rankOf(card));
  return [...ORDERED_DECK.filter(isHome), ...columns.flatMap(({ faceUp }) => faceUp), ...waste];
}
