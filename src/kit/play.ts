// The plain rules of any patience.
import { type Card, rankOf, suitOf } from '../cards/card.ts';
import { type Foundations, whyNotHome as whyNotOnFoundation } from '../engine/building.ts';
import { cardMove, DRAW, type Move, movedCard, targetOf } from '../engine/move.ts';
import { isScored, type Rules } from '../engine/position.ts';
import type { Coded } from '../engine/words.ts';
import type { KitRefusal } from './codes.ts';
import { type Patience, pileCount } from './patience.ts';
import {
  cardsInTableau,
  type KitPosition,
  pileWith,
  type Seen,
  sizeOf,
  type TableauPile,
} from './position.ts';

type Why<Refusal> = Refusal | KitRefusal | undefined;

export function deal<Own extends Rules>(
  patience: Patience,
  deck: readonly Card[],
  rules: Own,
): KitPosition<Own> {
  const { dealing, home } = patience;
  const dealtTo = (pile: number, faceUp: boolean): Card[] =>
    deck.filter((_, at) => dealing[at]?.pile === pile && dealing[at].faceUp === faceUp);
  const stock = deck.slice(dealing.length);
  return {
    rules,
    tableau: Array.from({ length: pileCount(patience) }, (_, pile) => ({
      faceDown: dealtTo(pile, false),
      faceUp: dealtTo(pile, true),
    })),
    home: stock.splice(0, home.kind === 'waste' ? 1 : 0),
    stock,
    run: 0,
    score: 0,
  };
}

export function isWon({ home, cardsLeftInWin = 0 }: Patience, position: Seen): boolean {
  return (
    cardsInTableau(position) === cardsLeftInWin && (home.kind === 'waste' || position.stock.length === 0)
  );
}

export function isCovered({ figure }: Patience, { tableau }: Pick<Seen, 'tableau'>, pile: number): boolean {
  return figure?.[pile]!.coveredBy.some((cover) => sizeOf(tableau[cover]!) > 0) ?? false;
}

/** The face-up cards with nothing on them. */
export function topCards(patience: Patience, position: Seen): Card[] {
  return position.tableau.flatMap(({ faceUp }, pile) =>
    isCovered(patience, position, pile) ? [] : faceUp.slice(-1),
  );
}

export function foundationsOf({ home }: Seen): Foundations {
  const foundations = { C: 0, D: 0, H: 0, S: 0 };
  for (const card of home) foundations[suitOf(card)] = Math.max(foundations[suitOf(card)], rankOf(card));
  return foundations;
}

export function cardsThatCanGoHome(patience: Patience, position: Seen): Card[] {
  return topCards(patience, position).filter((card) => whyNotHome(patience, position, card) === undefined);
}

export function whyIllegal<Refusal extends Coded>(
  patience: Patience<Refusal>,
  position: Seen,
  move: Move,
): Why<Refusal> {
  if (isWon(patience, position)) return { code: 'game-won' };
  if (move === DRAW) return whyNoDraw(patience, position);
  const [card, target] = [movedCard(move), targetOf(move)];
  const from = pileWith(position, card);
  if (from < 0) return whyNotInTableau(patience, position, card);
  const isTop = position.tableau[from]!.faceUp.at(-1) === card && !isCovered(patience, position, from);
  if (!isTop && (target === 'f' || !patience.building?.carries)) return { code: 'card-covered', card };
  if (target === 'f') return whyNotHome(patience, position, card);

  if (patience.building === undefined) return { code: 'only-to-waste' };
  const column = position.tableau[target - 1];
  if (column === undefined) return { code: 'no-such-column', columns: position.tableau.length };
  return target - 1 === from
    ? { code: 'already-there', card }
    : patience.building.whyNotOn(card, column.faceUp.at(-1));
}

function whyNoDraw(patience: Patience, position: Seen): KitRefusal | undefined {
  if (position.stock.length === 0)
    return { code: patience.home.kind === 'discard' ? 'no-rows-left' : 'nothing-to-turn' };
  const [card] = patience.home.kind === 'discard' ? cardsThatCanGoHome(patience, position) : [];
  return card && { code: 'discard-first', card };
}

function whyNotInTableau({ home }: Patience, position: Seen, card: Card): KitRefusal {
  if (position.home.includes(card)) return { code: home.kind === 'waste' ? 'stays-on-waste' : 'stays-home' };
  return { code: position.stock.includes(card) ? 'card-in-stock' : 'card-face-down' };
}

function whyNotHome<Refusal extends Coded>(
  patience: Patience<Refusal>,
  position: Seen,
  card: Card,
): Why<Refusal> {
  const { home } = patience;
  if (home.kind === 'foundations') return whyNotOnFoundation(foundationsOf(position), card);
  if (home.kind === 'discard')
    return topCards(patience, position).some((other) => home.allows(card, other))
      ? undefined
      : home.refusal(card);
  const top = position.home.at(-1)!;
  return home.allows(card, top) ? undefined : home.refusal(card, top);
}

export function legalMoves(patience: Patience, position: Seen): Move[] {
  const movable = patience.building ? position.tableau.flatMap(({ faceUp }) => faceUp) : [];
  const tries: Move[] = [
    ...topCards(patience, position).map((card) => cardMove(card, 'f')),
    ...movable.flatMap((card) => position.tableau.map((_, pile) => cardMove(card, pile + 1))),
    DRAW,
  ];
  return tries.filter((move) => whyIllegal(patience, position, move) === undefined);
}

export function playLegal<Own extends Rules>(
  patience: Patience,
  before: KitPosition<Own>,
  move: Move,
): KitPosition<Own> {
  const after =
    move === DRAW
      ? afterDraw(patience, before)
      : afterCardMove(patience, before, movedCard(move), targetOf(move));
  const points = isScored(before.rules) ? (patience.points?.(before, after) ?? 0) : 0;
  return { ...after, score: Math.max(0, before.score + points) };
}

function afterDraw<Own extends Rules>({ home }: Patience, position: KitPosition<Own>): KitPosition<Own> {
  const { tableau, stock } = position;
  if (home.kind === 'waste')
    return { ...position, stock: stock.slice(1), home: [...position.home, stock[0]!], run: 0 };
  const dealt = tableau.map(({ faceDown, faceUp }, pile) => ({
    faceDown,
    faceUp: [...faceUp, stock[pile]!],
  }));
  return { ...position, tableau: dealt, stock: stock.slice(tableau.length) };
}

function afterCardMove<Own extends Rules>(
  patience: Patience,
  position: KitPosition<Own>,
  card: Card,
  target: number | 'f',
): KitPosition<Own> {
  const from = pileWith(position, card);
  const source = position.tableau[from]!.faceUp;
  const [left, lifted] = [source.slice(0, source.indexOf(card)), source.slice(source.indexOf(card))];
  const moved = position.tableau.map(({ faceDown, faceUp }, pile) => ({
    faceDown,
    faceUp: pile === from ? left : pile + 1 === target ? [...faceUp, ...lifted] : faceUp,
  }));
  const tableau = moved.map((pile, at) =>
    isCovered(patience, { tableau: moved }, at) ? pile : withTopTurned(pile),
  );
  if (target !== 'f') return { ...position, tableau };
  const run = patience.home.kind === 'waste' ? position.run + 1 : 0;
  return { ...position, tableau, home: [...position.home, card], run };
}

function withTopTurned(pile: TableauPile): TableauPile {
  return pile.faceUp.length > 0
    ? pile
    : { faceDown: pile.faceDown.slice(0, -1), faceUp: pile.faceDown.slice(-1) };
}
