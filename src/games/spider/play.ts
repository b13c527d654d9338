import { type Card, rankOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { type CardMove, DRAW, type Move } from '../../engine/move.ts';
import type { Refusal } from './codes.ts';
import {
  cardIn,
  COLUMN_COUNT,
  isWon,
  runStart,
  SET_SIZE,
  type SpiderColumn,
  type SpiderPosition,
  type SpiderView,
} from './position.ts';

const POINTS_PER_SET = 100;

/** A run on its way. Columns and the place among the face-up cards are counted from 0. */
export interface Shift {
  readonly from: number;
  readonly index: number;
  readonly to: number;
}

/** `5:8H-3` takes the 8H of column 5 to column 3. Columns are counted from 0 here. */
export function spiderMove(from: number, card: Card, to: number): CardMove {
  return `${from + 1}:${card}-${to + 1}`;
}

/** The source may be left out where only one column could be meant. */
export function shiftOf({ columns }: SpiderPosition, move: CardMove): Result<Shift, Refusal> {
  const [, source, named, target] = /^(?:(\d+):)?(\w\w)-(\d+)$/u.exec(move)!;
  const [card, to] = [named as Card, Number(target) - 1];
  if (columns[to] === undefined || (source && !columns[Number(source) - 1])) {
    return fail({ code: 'no-such-column', columns: COLUMN_COUNT });
  }
  const places = columns
    .map(({ faceUp }, from) => ({ from, index: faceUp.findLastIndex((piece) => piece.startsWith(card)), to }))
    .filter(({ from, index }) => index >= 0 && (source ? from === Number(source) - 1 : from !== to));
  const movable = places.filter(({ from, index }) => index >= runStart(columns[from]!.faceUp));
  if (movable.length > 1) return fail({ code: 'ambiguous-source', card });
  const shift = movable[0] ?? places[0];
  return shift === undefined ? fail({ code: 'card-not-there', card }) : ok(shift);
}

export function whyNoShift(
  { columns }: SpiderPosition | SpiderView,
  { from, index, to }: Shift,
): Refusal | undefined {
  const { faceUp } = columns[from]!;
  const card = cardIn(faceUp[index]!);
  if (index < runStart(faceUp)) return { code: 'not-one-suit', card };
  if (from === to) return { code: 'already-there', card };
  const host = columns[to]!.faceUp.at(-1);
  return host === undefined || rankOf(host as Card) === rankOf(card) + 1
    ? undefined
    : { code: 'not-one-lower', host: cardIn(host) };
}

export function whyNoDeal({ stock, columns }: SpiderPosition | SpiderView): Refusal | undefined {
  if ((typeof stock === 'number' ? stock : stock.length) === 0) return { code: 'nothing-to-turn' };
  return columns.some(({ faceUp }) => faceUp.length === 0) ? { code: 'column-empty' } : undefined;
}

export function play(position: SpiderPosition, move: Move): Result<SpiderPosition, Refusal> {
  if (isWon(position)) return fail({ code: 'game-won' });
  const { columns, stock } = position;
  if (move === DRAW) {
    const broken = whyNoDeal(position);
    if (broken !== undefined) return fail(broken);
    const dealt = columns.map(({ faceDown, faceUp }, column) => ({
      faceDown,
      faceUp: [...faceUp, stock[column]!],
    }));
    return ok(settled({ ...position, columns: dealt, stock: stock.slice(COLUMN_COUNT) }));
  }
  const shift = shiftOf(position, move);
  const broken = shift.ok ? whyNoShift(position, shift.value) : shift.error;
  if (!shift.ok || broken !== undefined) return fail(broken!);
  const { from, index, to } = shift.value;
  const joined = {
    faceDown: columns[to]!.faceDown,
    faceUp: [...columns[to]!.faceUp, ...columns[from]!.faceUp.slice(index)],
  };
  return ok(
    settled({ ...position, columns: columns.with(from, cutAt(columns[from]!, index)).with(to, joined) }),
  );
}

/** An uncovered card is turned at once. */
function cutAt({ faceDown, faceUp }: SpiderColumn, index: number): SpiderColumn {
  return index > 0
    ? { faceDown, faceUp: faceUp.slice(0, index) }
    : { faceDown: faceDown.slice(0, -1), faceUp: faceDown.slice(-1) };
}

/** Takes finished sets off the table, and scores the move. */
function settled(position: SpiderPosition): SpiderPosition {
  const { rules, stock } = position;
  let { finished, score } = position;
  const columns = position.columns.map((column) => {
    const start = runStart(column.faceUp);
    if (column.faceUp.length - start < SET_SIZE) return column;
    finished = [...finished, ...column.faceUp.slice(start).toReversed()];
    score += POINTS_PER_SET;
    return cutAt(column, start);
  });
  return { rules, columns, stock, finished, score: rules.scoring === 'none' ? 0 : score - 1 };
}

export function legalMoves(position: SpiderPosition | SpiderView): Move[] {
  const { columns } = position;
  const moves: Move[] = columns.flatMap(({ faceUp }, from) =>
    faceUp.flatMap((piece, index) =>
      columns.flatMap((_, to) =>
        whyNoShift(position, { from, index, to }) ? [] : [spiderMove(from, cardIn(piece), to)],
      ),
    ),
  );
  return whyNoDeal(position) === undefined ? [...moves, DRAW] : moves;
}
