import { type Card, suitOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import type { CardMove, Move } from '../../engine/move.ts';
import type { Pile } from '../../engine/pile.ts';
import type { Refusal } from './codes.ts';
import { shiftOf, spiderMove, whyNoShift } from './play.ts';
import { cardIn, COLUMN_COUNT, type Piece, runStart, type SpiderPosition } from './position.ts';

function moveTo(position: SpiderPosition, piece: Piece, to: number): Result<Move, Refusal> {
  const from = position.columns.findIndex(({ faceUp }) => faceUp.includes(piece));
  if (from < 0) return fail({ code: position.finished.includes(piece) ? 'stays-home' : 'card-face-down' });
  const broken = whyNoShift(position, { from, index: position.columns[from]!.faceUp.indexOf(piece), to });
  return broken === undefined ? ok(spiderMove(from, cardIn(piece), to)) : fail(broken);
}

/** The longest run in its own suit, then any card that it fits on, then an empty column. */
export function tap(position: SpiderPosition, piece: Piece): Result<Move, Refusal> {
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

export function drop(position: SpiderPosition, piece: Piece, pile: Pile): Result<Move, Refusal> {
  return pile.kind === 'column' ? moveTo(position, piece, pile.number - 1) : fail({ code: 'only-columns' });
}

export function locate(position: SpiderPosition, move: CardMove): { key: string; to: string } {
  const shift = shiftOf(position, move);
  if (!shift.ok) throw new RangeError(`The move ${move} is not legal here`);
  const { from, index, to } = shift.value;
  return { key: position.columns[from]!.faceUp[index]!, to: `column-${to + 1}` };
}
