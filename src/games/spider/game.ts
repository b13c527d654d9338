import { type Card, suitOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import type { Game } from '../game.ts';
import type { CardMove, IllegalMove, Move } from '../move.ts';
import { cardsProblem, type Pile, type PileCard } from '../pile.ts';
import type { PositionProblem } from '../position-problem.ts';
import { CARD_HEIGHT, mirrored, RAIL_GAP, ROW_STEP, type Seat } from '../seating.ts';
import { legalMoves, play, shiftOf, spiderMove, whyNoDeal, whyNoShift } from './play.ts';
import {
  cardIn,
  COLUMN_COUNT,
  deal,
  isWon,
  numberedDeck,
  type Piece,
  runStart,
  SET_SIZE,
  type SpiderPosition,
  viewOf,
} from './position.ts';
import { spiderCards, type SpiderRules } from './rules.ts';

const SIDEWAYS_LANES = COLUMN_COUNT + 1 + RAIL_GAP;
/** The lanes that eight finished sets reach past the first. */
const FINISHED_SPREAD = 3;

function piles(position: SpiderPosition): Pile[] {
  const lying = (pieces: readonly Piece[], isUp: boolean): PileCard[] =>
    pieces.map((key) => ({ card: cardIn(key), key, faceUp: isUp, known: isUp }));
  return [
    {
      id: 'stock',
      kind: 'stock',
      cards: lying(position.stock.toReversed(), false),
      canTurn: !whyNoDeal(position),
      hasBeenSeen: false,
    },
    { id: 'discard', kind: 'discard', cards: lying(position.finished, true), setSize: SET_SIZE },
    ...position.columns.map(({ faceDown, faceUp }, index): Pile => {
      const cards = [...lying(faceDown, false), ...lying(faceUp, true)];
      return { id: `column-${index + 1}`, kind: 'column', number: index + 1, cards };
    }),
  ];
}

function moveTo(position: SpiderPosition, piece: Piece, to: number): Result<Move, IllegalMove> {
  const from = position.columns.findIndex(({ faceUp }) => faceUp.includes(piece));
  if (from < 0) return fail({ code: position.finished.includes(piece) ? 'stays-home' : 'card-face-down' });
  const broken = whyNoShift(position, { from, index: position.columns[from]!.faceUp.indexOf(piece), to });
  return broken === undefined ? ok(spiderMove(from, cardIn(piece), to)) : fail(broken);
}

/** The longest run in its own suit, then any card that it fits on, then an empty column. */
function tap(position: SpiderPosition, piece: Piece): Result<Move, IllegalMove> {
  const { columns } = position;
  const from = columns.findIndex(({ faceUp }) => faceUp.includes(piece));
  const appeal = (to: number): number => {
    const { faceUp } = columns[to]!;
    if (faceUp.length === 0) return -1;
    return suitOf(faceUp.at(-1) as Card) === suitOf(piece as Card) ? faceUp.length - runStart(faceUp) : 0;
  };
  const hasOwnColumn =
    columns[from]?.faceUp[0] === piece &&
    columns[from].faceDown.length === 0 &&
    runStart(columns[from].faceUp) === 0;
  const tries = columns
    .map((_, step) => (from + 1 + step) % COLUMN_COUNT)
    .filter((to) => to !== from && !(hasOwnColumn && appeal(to) < 0))
    .toSorted((one, other) => appeal(other) - appeal(one))
    .map((to) => moveTo(position, piece, to));
  const verdict = tries.find((tried) => tried.ok || tried.error.code !== 'not-one-lower');
  return verdict ?? fail({ code: 'needs-higher', card: cardIn(piece) });
}

function locate(position: SpiderPosition, move: CardMove): { key: string; to: string } {
  const shift = shiftOf(position, move);
  if (!shift.ok) throw new RangeError(`The move ${move} is not legal here`);
  const { from, index, to } = shift.value;
  return { key: position.columns[from]!.faceUp[index]!, to: `column-${to + 1}` };
}

function whyImpossible(position: SpiderPosition): PositionProblem | undefined {
  const { rules, columns, stock, finished } = position;
  const isTopHidden = columns.some(({ faceDown, faceUp }) => faceDown.length > 0 && faceUp.length === 0);
  const holdsSet = columns.some(({ faceUp }) => faceUp.length - runStart(faceUp) >= SET_SIZE);
  if (columns.length !== COLUMN_COUNT || isTopHidden || holdsSet)
    return { code: 'misshapen', part: 'columns' };
  if (stock.length % COLUMN_COUNT !== 0 || stock.length > 5 * COLUMN_COUNT)
    return { code: 'misshapen', part: 'stock' };
  if (finished.length % SET_SIZE !== 0) return { code: 'misshapen', part: 'finished' };
  return cardsProblem(piles(position), spiderCards(rules));
}

export const game: Game<SpiderRules, SpiderPosition> = {
  notation: /^(?:d|(?:\d+:)?\w\w-\d+)$/u,
  // The move keeps its cost, and the undo costs as much again.
  undoCost: 2,
  seating: {
    usualColumn: CARD_HEIGHT + 15 * 0.3,
    upright: {
      lanes: COLUMN_COUNT,
      seatOf(pile, isMirrored): Seat {
        if (pile.kind === 'column') return { lane: pile.number - 1, down: ROW_STEP };
        if (pile.kind === 'stock') return { lane: mirrored(0, COLUMN_COUNT, isMirrored), down: 0 };
        return { lane: isMirrored ? 0 : COLUMN_COUNT - 1 - FINISHED_SPREAD, down: 0 };
      },
    },
    sideways: {
      lanes: SIDEWAYS_LANES,
      seatOf(pile, isMirrored): Seat {
        if (pile.kind === 'column') return { lane: pile.number - (isMirrored ? 1 : -RAIL_GAP), down: 0 };
        return { lane: mirrored(0, SIDEWAYS_LANES, isMirrored), down: pile.kind === 'stock' ? 0 : ROW_STEP };
      },
    },
  },
  numberedDeck,
  deal,
  legalMoves,
  play,
  isWon,
  whyImpossible,
  viewOf,
  piles,
  locate,
  tap,
  drop: (position, piece: Piece, pile) =>
    pile.kind === 'column' ? moveTo(position, piece, pile.number - 1) : fail({ code: 'only-columns' }),
};
