import { type Card, suitOf, SUITS } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { faceUp, foundationPiles, foundationsProblem, isNeedlessBelow, whyNotHome } from '../building.ts';
import type { Game } from '../game.ts';
import { type CardMove, type IllegalMove, type Move, movedCard, targetText } from '../move.ts';
import { cardsProblem, type Pile } from '../pile.ts';
import type { PositionProblem } from '../position-problem.ts';
import { CARD_HEIGHT, RAIL_GAP, RAIL_STEP, ROW_STEP, type Seat } from '../seating.ts';
import { cellIndexOf, legalMoves, play, playLegal, whyIllegal, whyImmovable } from './play.ts';
import { CELL_COUNT, COLUMN_COUNT, deal, type FreeCellPosition, isWon, numberedDeck } from './position.ts';
import type { FreeCellRules } from './rules.ts';

function piles({ cells, foundations, columns }: FreeCellPosition): Pile[] {
  return [
    ...cells.map((card, index): Pile => ({
      id: `cell-${index + 1}`,
      kind: 'cell',
      number: index + 1,
      cards: card ? [faceUp(card)] : [],
    })),
    ...foundationPiles(foundations),
    ...columns.map((cards, index): Pile => ({
      id: `column-${index + 1}`,
      kind: 'column',
      number: index + 1,
      cards: cards.map(faceUp),
    })),
  ];
}

/** The foundation, then a card to build on, then a cell, and last an empty column, which is worth the most. */
function tap(position: FreeCellPosition, card: Card): Result<Move, IllegalMove> {
  const immovable = whyImmovable(position, card);
  if (immovable !== undefined) return fail(immovable);
  const { columns } = position;
  const from = columns.findIndex((cards) => cards.includes(card));
  const onward = columns.map((_, step) => (from + 1 + step) % COLUMN_COUNT);
  const numbers = (isEmpty: boolean): number[] =>
    onward.filter((at) => (columns[at]!.length === 0) === isEmpty).map((at) => at + 1);
  const targets = ['f', ...numbers(false), 'c', ...(columns[from]?.[0] === card ? [] : numbers(true))];
  const tries = targets
    .map((target): CardMove => `${card}-${target}`)
    .map((move) => ({ move, broken: whyIllegal(position, move) }));
  const legal = tries.find(({ broken }) => broken === undefined);
  if (legal !== undefined) return ok(legal.move);
  return fail(
    tries.find(({ broken }) => broken!.code === 'run-too-long')?.broken ?? { code: 'no-place', card },
  );
}

function drop(position: FreeCellPosition, card: Card, pile: Pile): Result<Move, IllegalMove> {
  const isFirstFree = pile.kind === 'cell' && pile.number === position.cells.indexOf(null) + 1;
  const target =
    pile.kind === 'column' ? pile.number : pile.kind !== 'cell' ? 'f' : isFirstFree ? 'c' : `c${pile.number}`;
  const broken = whyIllegal(position, `${card}-${target}`);
  return broken === undefined ? ok<Move>(`${card}-${target}`) : fail(broken);
}

function locate(position: FreeCellPosition, move: CardMove): { key: string; to: string } {
  const [key, target] = [movedCard(move), targetText(move)];
  if (target === 'f') return { key, to: `foundation-${suitOf(key)}` };
  return {
    key,
    to: target.startsWith('c') ? `cell-${cellIndexOf(position, target) + 1}` : `column-${target}`,
  };
}

function cardsThatCanRise({ cells, columns, foundations }: FreeCellPosition): Card[] {
  return [...cells, ...columns.map((cards) => cards.at(-1))].flatMap((card) =>
    card && !whyNotHome(foundations, card) ? [card] : [],
  );
}

function safeMove(position: FreeCellPosition): Move | undefined {
  const card = cardsThatCanRise(position).find((each) => isNeedlessBelow(position.foundations, each, false));
  return card && `${card}-f`;
}

function finish(first: FreeCellPosition): Move[] | undefined {
  const moves: Move[] = [];
  for (let position = first; !isWon(position);) {
    const { foundations } = position;
    const [lowest] = cardsThatCanRise(position).toSorted(
      (one, other) => foundations[suitOf(one)] - foundations[suitOf(other)],
    );
    if (lowest === undefined) return undefined;
    moves.push(`${lowest}-f`);
    position = playLegal(position, `${lowest}-f`);
  }
  return moves.length > 0 ? moves : undefined;
}

/** The cells are one group of four and the foundations the other. */
function groupSeat(pile: Pile, isMirrored: boolean): { isFar: boolean; place: number } {
  const place =
    pile.kind === 'cell' ? pile.number - 1 : pile.kind === 'foundation' ? SUITS.indexOf(pile.suit) : 0;
  return { isFar: (pile.kind === 'cell') === isMirrored, place };
}

function whyImpossible(position: FreeCellPosition): PositionProblem | undefined {
  if (position.columns.length !== COLUMN_COUNT) return { code: 'misshapen', part: 'columns' };
  if (position.cells.length !== CELL_COUNT) return { code: 'misshapen', part: 'cells' };
  return foundationsProblem(position.foundations) ?? cardsProblem(piles(position));
}

export const game: Game<FreeCellRules, FreeCellPosition> = {
  notation: /^\w\w-(?:f|\d+|c[1-4]?)$/u,
  seating: {
    usualColumn: CARD_HEIGHT + 12 * 0.3,
    upright: {
      lanes: COLUMN_COUNT,
      seatOf(pile, isMirrored): Seat {
        if (pile.kind === 'column') return { lane: pile.number - 1, down: ROW_STEP };
        const { isFar, place } = groupSeat(pile, isMirrored);
        return { lane: (isFar ? 4 : 0) + place, down: 0 };
      },
    },
    sideways: {
      lanes: COLUMN_COUNT + 2 + 2 * RAIL_GAP,
      seatOf(pile, isMirrored): Seat {
        if (pile.kind === 'column') return { lane: pile.number + RAIL_GAP, down: 0 };
        const { isFar, place } = groupSeat(pile, isMirrored);
        return { lane: isFar ? COLUMN_COUNT + 1 + 2 * RAIL_GAP : 0, down: place * RAIL_STEP };
      },
    },
  },
  numberedDeck,
  deal,
  legalMoves,
  play,
  isWon,
  whyImpossible,
  viewOf: (position) => position,
  piles,
  locate,
  tap,
  drop,
  safeMove,
  finish,
};
