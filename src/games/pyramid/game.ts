import { type Card, KING, rankOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { numberedDeck } from '../../cards/shuffle.ts';
import { faceUp } from '../building.ts';
import type { Game } from '../game.ts';
import { type CardMove, DRAW, type IllegalMove, type Move } from '../move.ts';
import { cardsProblem, type Pile } from '../pile.ts';
import type { PositionProblem } from '../position-problem.ts';
import { type Arrangement, CARD_HEIGHT, mirrored, RAIL_GAP, ROW_STEP, type Seat } from '../seating.ts';
import { cardsIn, legalMoves, play, whyIllegal, whyNotInPlay } from './play.ts';
import {
  deal,
  hasSeenStock,
  isCovered,
  isWon,
  type PyramidPosition,
  rowOf,
  ROWS,
  SPOTS,
  viewOf,
} from './position.ts';
import type { PyramidRules } from './rules.ts';

/** How far each row lies below the one that it covers. From half a card on, no third row shows in the gaps. */
const UPRIGHT_STEP = 0.9;
const SIDEWAYS_STEP = 0.7;
const BELOW_PYRAMID = (ROWS - 1) * UPRIGHT_STEP + ROW_STEP + 0.2;

function piles(position: PyramidPosition): Pile[] {
  const { pyramid, stock, waste, removed, rules, pass } = position;
  const spots = pyramid.map((card, spot): Pile => {
    const row = rowOf(spot);
    const number = spot - (row * (row - 1)) / 2 + 1;
    return {
      id: `pyramid-${spot + 1}`,
      kind: 'spot',
      row,
      number,
      isCovered: isCovered(pyramid, spot),
      cards: card ? [faceUp(card)] : [],
    };
  });
  return [
    ...spots,
    {
      id: 'stock',
      kind: 'stock',
      cards: stock
        .slice(1)
        .toReversed()
        .map((card) => ({ card, key: card, faceUp: false, known: false })),
      canTurn: whyIllegal(position, DRAW) === undefined,
      passesLeft: rules.passes - pass,
      hasBeenSeen: hasSeenStock(position),
    },
    { id: 'hand', kind: 'hand', cards: stock.slice(0, 1).map(faceUp) },
    { id: 'waste', kind: 'waste', cards: waste.map(faceUp), fanned: 1 },
    { id: 'discard', kind: 'discard', cards: removed.map(faceUp) },
  ];
}

function tap(position: PyramidPosition, card: Card): Result<Move, IllegalMove> {
  const blocked = whyNotInPlay(position, card);
  if (blocked !== undefined) return fail(blocked);
  return rankOf(card) === KING ? ok<Move>(`${card}-f`) : fail({ code: 'choose-partner', card });
}

/** The stock's top card may also be laid on the waste, unless the two are a pair. */
function drop(position: PyramidPosition, card: Card, pile: Pile): Result<Move, IllegalMove> {
  const partner = pile.kind === 'stock' || pile.kind === 'discard' ? undefined : pile.cards.at(-1)?.card;
  const move: Move = `${card}-${partner ?? 'f'}`;
  const broken = whyIllegal(position, move);
  if (broken === undefined) return ok(move);
  return pile.kind === 'waste' && card === position.stock[0] ? ok(DRAW) : fail(broken);
}

function locate(position: PyramidPosition, move: CardMove): { key: string; to: string } {
  const [key, partner] = cardsIn(move);
  return {
    key: key!,
    to: piles(position).find(({ cards }) => partner && cards.at(-1)?.card === partner)?.id ?? 'discard',
  };
}

function arrangement(
  lanes: number,
  rowStep: number,
  seats: Partial<Record<Pile['kind'], Seat>>,
): Arrangement {
  return {
    lanes,
    seatOf(pile, isMirrored): Seat {
      if (pile.kind === 'spot')
        return { lane: (lanes - pile.row) / 2 + pile.number - 1, down: (pile.row - 1) * rowStep };
      const { lane, down } = seats[pile.kind]!;
      return { lane: mirrored(lane, lanes, isMirrored), down };
    },
  };
}

function whyImpossible(position: PyramidPosition): PositionProblem | undefined {
  const { rules, pyramid, stock, waste, pass } = position;
  const hasHole = pyramid.some((card, spot) => card === null && isCovered(pyramid, spot));
  if (pyramid.length !== SPOTS || hasHole) return { code: 'misshapen', part: 'pyramid' };
  if (stock.length + waste.length > 52 - SPOTS)
    return { code: 'stock-too-large', count: stock.length + waste.length };
  if (!Number.isInteger(pass) || pass < 1 || pass > rules.passes) return { code: 'no-such-pass', pass };
  return cardsProblem(piles(position));
}

export const game: Game<PyramidRules, PyramidPosition> = {
  notation: /^(?:d|\w\w-(?:f|\w[CDHS]))$/u,
  seating: {
    usualColumn: CARD_HEIGHT,
    upright: arrangement(ROWS, UPRIGHT_STEP, {
      stock: { lane: 1, down: BELOW_PYRAMID },
      hand: { lane: 2, down: BELOW_PYRAMID },
      waste: { lane: 3.3, down: BELOW_PYRAMID },
      discard: { lane: 5, down: BELOW_PYRAMID },
    }),
    sideways: arrangement(ROWS + 2 + 2 * RAIL_GAP, SIDEWAYS_STEP, {
      stock: { lane: 0, down: 0 },
      hand: { lane: 1, down: 0 },
      waste: { lane: 1, down: ROW_STEP - 0.1 },
      discard: { lane: ROWS + 1 + 2 * RAIL_GAP, down: 0 },
    }),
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
  drop,
  hidesStuck: (position) => !hasSeenStock(position),
};
