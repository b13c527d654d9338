// From the piles that a text lists to a sketch, in any format and for any game.
import { type Card, cardOf, KING, suitOf, SUITS } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import type { Foundations } from '../../engine/building.ts';
import {
  type Known,
  type LaidPile,
  type Layout,
  layoutOf,
  NO_FOUNDATIONS,
  type Sketch,
} from '../../engine/layout.ts';
import { layoutProblem, type Outline, sizeOf, spotsHolding, withRestSpent } from '../../engine/outline.ts';
import type { Rules } from '../../engine/position.ts';
import type { Referee } from '../../engine/referee.ts';
import { cardsLeft, deduced } from '../../engine/stand-ins.ts';
import type { DealProblem } from '../deal-problem.ts';
import type { Reading } from '../reader.ts';
import { type CardOnLine, wholeDeck } from '../whole-deck.ts';

export interface ListedCard extends CardOnLine {
  /** The text marks it as face down. */
  readonly isFaceDown?: boolean;
}

type Listed = readonly ListedCard[];

/** Each runs as in a `Layout`. */
export interface ListedPiles {
  readonly tableau: readonly Listed[];
  readonly stock: Listed;
  readonly waste: Listed;
  /** Every card on the foundations, or that has been removed. */
  readonly home: Listed;
  readonly cells: readonly Listed[];
  readonly pass: number;
  /** Whether the cards that are out of play may have been left out. A text that has no word of its stock lacks more. */
  readonly mayLackSpent: boolean;
  /** Letter case is all that marks face-down cards, and people are careless with it. */
  readonly marksByCase?: boolean;
}

const cardsOf = (pile: Listed): Known[] => pile.map(({ card }) => card);

export function suitUpTo(rank: number, card: Card): Card[] {
  return Array.from({ length: rank }, (_, at) => cardOf(at + 1, suitOf(card)));
}

export function positionFrom(piles: ListedPiles, referee: Referee, rules: Rules): Reading {
  const outline = referee.outline(rules);
  const listed = [...piles.tableau, piles.stock, piles.waste, piles.home, ...piles.cells]
    .flat()
    .toSorted((one, other) => one.line - other.line);
  const unlisted = unlistedCards(piles, cardsOf(listed), outline);
  const cards = wholeDeck(
    [...listed, ...unlisted.map((card) => ({ card, line: listed.at(-1)!.line }))],
    outline.cards,
  );
  if (!cards.ok) return cards;
  const foundations = foundationsOf(outline.home === 'foundations' ? piles.home : []);
  if (!foundations.ok) return foundations;
  const removed = outline.home === 'removed' ? [...cardsOf(piles.home), ...unlisted] : [];
  const sketchWith = (columns: readonly LaidPile<Known>[]): Sketch =>
    deduced(
      withRestSpent(
        {
          columns,
          foundations: foundations.value,
          stock: cardsOf(piles.stock),
          waste: cardsOf(piles.waste),
          pass: piles.pass,
          ...(piles.cells.flat().length > 0 && { cells: piles.cells.map(cardsOf) }),
          ...(removed.length > 0 && { removed }),
        },
        outline,
      ),
      outline,
    );

  const marked = asMarked(piles.tableau, outline);
  const isSound = (columns: readonly LaidPile<Known>[]): boolean =>
    !layoutProblem(sketchWith(columns), outline);
  const isLegal = marked.ok && isSound(marked.value);
  // Marks are often left out while the columns lie as dealt. Only in a game whose open cards must form runs can
  // the cards show that none is face down.
  const isAllOpen =
    isLegal && !isSound(marked.value.map((pile) => ({ ...pile, faceUp: pile.faceUp.toReversed() })));
  // Where every column begins with an unknown card, the known ones in upper case are face up.
  const isTold =
    isLegal &&
    piles.marksByCase === true &&
    piles.tableau.every(([first, second]) => !second || first!.card === null);
  const fresh = layoutOf(referee, referee.deal(outline.cards, rules));
  const isCareless = piles.marksByCase === true && !isLegal && hasSizesOf(fresh, piles);
  const dealt =
    isCareless || (!isAllOpen && !isTold && isUnmarked(piles.tableau))
      ? asDealt(piles.tableau, fresh)
      : undefined;
  const columns = dealt === undefined ? marked : ok(dealt);
  if (!columns.ok) return columns;
  const layout = sketchWith(columns.value);
  const problem = layoutProblem(layout, outline);
  if (problem === undefined) return ok({ kind: 'position', layout });
  const column = 'column' in problem ? piles.tableau[problem.column - 1]! : [];
  const blamed = column.find(({ card }) => 'card' in problem && card === problem.card) ?? column.at(-1);
  return fail({ ...problem, line: blamed?.line });
}

/** The cards that are out of play may be left out, but only all together, so that one that was forgotten is missed. */
function unlistedCards(
  { waste, home, mayLackSpent }: ListedPiles,
  listed: readonly Known[],
  outline: Outline,
): Known[] {
  const count = outline.cards.length - listed.length;
  if (count <= 0 || listed.length === 0 || home.length > 0 || outline.home === 'foundations') return [];
  if (outline.removesSets) return finishedSets(cardsLeft(listed, outline.cards), count);
  const isLeftOut = mayLackSpent && (outline.home === 'removed' || waste.length <= 1);
  return isLeftOut ? Array<null>(count).fill(null) : [];
}

/** The whole suits that hold `count` of the cards that are left, if there is no doubt which they are. */
function finishedSets(left: readonly Card[], count: number): Card[] {
  const bySuit = SUITS.flatMap((suit) => {
    const set = suitUpTo(KING, cardOf(KING, suit));
    const copies = Math.min(...set.map((card) => left.filter((other) => other === card).length));
    return copies > 0 ? [Array.from({ length: copies }, () => set).flat()] : [];
  });
  const sets = bySuit.length === 1 ? bySuit[0]!.slice(0, count) : bySuit.flat();
  return count % KING === 0 && sets.length === count ? sets : [];
}

function foundationsOf(home: Listed): Result<Foundations, DealProblem> {
  const foundations = { ...NO_FOUNDATIONS };
  for (const { card, line } of home) {
    if (card === null) return fail({ code: 'unknown-at-home', line });
    const needs = cardOf(++foundations[suitOf(card)], suitOf(card));
    if (card !== needs) return fail({ code: 'broken-foundation', card, needs, line });
  }
  return ok(foundations);
}

/** An unknown card needs no mark: it is face down unless it is the top card, or lies on one that is face up. */
function asMarked(tableau: readonly Listed[], outline: Outline): Result<LaidPile<Known>[], DealProblem> {
  if (tableau.length === outline.tableau.length && outline.tableau[0]!.spot) {
    const spots = spotsHolding(
      tableau.map(([first]) => first?.card),
      outline,
    );
    const stray = tableau.find(
      (pile, at) => pile.length > 1 || (pile[0]?.isFaceDown && spots[at]!.faceUp.length > 0),
    );
    return stray ? fail({ code: 'misshapen', part: 'tableau', line: stray[0]!.line }) : ok(spots);
  }
  const columns: LaidPile<Known>[] = [];
  for (const [index, pile] of tableau.entries()) {
    const canHide = outline.tableau[index]?.mostFaceDown !== 0;
    const firstUp = pile.findIndex(
      ({ card, isFaceDown }, at) => !isFaceDown && !(canHide && card === null && at < pile.length - 1),
    );
    const hidden = firstUp < 0 ? pile.length : firstUp;
    const stray = pile.slice(hidden).find(({ isFaceDown }) => isFaceDown);
    if (stray) {
      const [{ card, line }, column] = [stray, index + 1];
      return fail(
        card
          ? { code: 'face-down-on-face-up', column, card, line }
          : { code: 'hidden-on-face-up', column, line },
      );
    }
    columns.push({ faceDown: cardsOf(pile.slice(0, hidden)), faceUp: cardsOf(pile.slice(hidden)) });
  }
  return ok(columns);
}

function isUnmarked(tableau: readonly Listed[]): boolean {
  const cards = tableau.flat().filter(({ card, isFaceDown }) => card !== null || isFaceDown);
  return new Set(cards.map(({ isFaceDown = false }) => isFaceDown)).size < 2;
}

/** A full stock shows that nothing has been played. */
function hasSizesOf({ columns, stock }: Layout, piles: ListedPiles): boolean {
  const sizes = piles.tableau.map(({ length }) => length);
  return (
    stock.length > 0 && stock.length === piles.stock.length && columns.map(sizeOf).join() === sizes.join()
  );
}

/** The columns turned as in a fresh deal, if they have its sizes in any order. */
function asDealt(tableau: readonly Listed[], fresh: Layout): LaidPile<Known>[] | undefined {
  const left = [...fresh.columns];
  const columns: LaidPile<Known>[] = [];
  for (const cards of tableau.map(cardsOf)) {
    const at = left.findIndex((pile) => sizeOf(pile) === cards.length);
    if (at < 0) return undefined;
    const hidden = left.splice(at, 1)[0]!.faceDown.length;
    columns.push({ faceDown: cards.slice(0, hidden), faceUp: cards.slice(hidden) });
  }
  return left.length === 0 ? columns : undefined;
}
