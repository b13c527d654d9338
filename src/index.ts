import type { Card } from './cards/card.ts';
import { checkDeck } from './cards/deck.ts';
import { fail, ok, type Result } from './cards/result.ts';
import { isMove, type MoveProblem } from './formats/moves.ts';
import { type KlondikeRules, klondikeRules } from './games/klondike/rules.ts';
import { firstPosition, type IllegalLine, playLine } from './games/line.ts';
import type { IllegalMove, Move } from './games/move.ts';
import { gameOf, type Position } from './games/registry.ts';
import { describeProblem } from './wording/language.ts';

export type { Card, Suit } from './cards/card.ts';
export type { Result } from './cards/result.ts';
export { LAST_DEAL_NUMBER, numberedDeck, randomDealNumber } from './cards/shuffle.ts';
export { makeDeck, parseDeck } from './formats/deck.ts';
export { makeMoves, parseMoves } from './formats/moves.ts';
export type { Status } from './games/game.ts';
export type { Column, KlondikePosition } from './games/klondike/position.ts';
export { type KlondikeRules, PRESETS } from './games/klondike/rules.ts';
export type { IllegalMove, Move } from './games/move.ts';
export { statusOf } from './solver/status.ts';
export { describeProblem, type Language } from './wording/language.ts';
export type { Problem } from './wording/problem.ts';

/** The first position of a numbered deal or of a deck. Throws a RangeError that names a bad deal or rule. */
export function deal(source: number | readonly Card[], rules: Partial<KlondikeRules> = {}): Position {
  if (typeof source === 'number')
    return firstPosition({ kind: 'deal', number: source }, klondikeRules(rules));
  if (!Array.isArray(source))
    throw new RangeError('Give a deal number or a list of cards; parseDeck reads text');
  const deck = checkDeck(source);
  if (!deck.ok) throw new RangeError(describeProblem(deck.error));
  return firstPosition({ kind: 'deck', deck: deck.value }, klondikeRules(rules));
}

export function legalMoves(position: Position): Move[] {
  return gameOf(position.rules).legalMoves(position);
}

/** The position after one move, or the rule that the move breaks. */
export function play(position: Position, move: Move): Result<Position, IllegalMove | MoveProblem> {
  if (!isMove(move)) return fail({ code: 'not-a-move', text: String(move), number: 1 });
  return gameOf(position.rules).play(position, move);
}

/** The position after all the moves, or the first one that is not allowed. */
export function replay(
  position: Position,
  moves: readonly Move[],
): Result<Position, IllegalLine | MoveProblem> {
  const malformed = moves.findIndex((move) => !isMove(move));
  if (malformed >= 0)
    return fail({ code: 'not-a-move', text: String(moves[malformed]), number: malformed + 1 });
  const line = playLine(position, moves);
  return line.ok ? ok(line.value.at(-1)!) : line;
}
