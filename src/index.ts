import type { Card } from './cards/card.ts';
import { checkDeck } from './cards/deck.ts';
import { fail, ok, type Result } from './cards/result.ts';
import { isMove, type MoveProblem } from './formats/moves.ts';
import { type KlondikeRules, klondikeRules } from './games/klondike/rules.ts';
import { firstPosition, type IllegalLine, playLine } from './games/line.ts';
import type { IllegalMove, Move } from './games/move.ts';
import { gameOf, type Position } from './games/registry.ts';
import { checkPosition } from './solver/check-position.ts';
import {
  type AsyncSolveOptions,
  BROWSER_MEMORY_BYTES,
  checkOptions,
  NODE_MEMORY_BYTES,
  type SolveOptions,
} from './solver/options.ts';
import { type PausingHost, runToEnd, runWithPauses } from './solver/run.ts';
import type { Solution } from './solver/solution.ts';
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
export type { AsyncSolveOptions, SolveOptions } from './solver/options.ts';
export type { Verdict } from './solver/outcome.ts';
export type { Solution } from './solver/solution.ts';
export { statusOf } from './solver/status.ts';
export { describeProblem, type Language } from './wording/language.ts';
export { describeMoves, type DescribedMoves } from './wording/line.ts';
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

/** Whether a position can be won, with every card known, and how. It holds the thread until it is done. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  checkPosition(position);
  checkOptions(options, { isAsync: false });
  return runToEnd(position, options, HOST);
}

/** Like `solve`, but it pauses every few milliseconds. An abort does not reject: it gives what is known. */
export async function solveAsync(position: Position, options: AsyncSolveOptions = {}): Promise<Solution> {
  checkPosition(position);
  checkOptions(options, { isAsync: true });
  return runWithPauses(position, options, HOST);
}

const IS_NODE = typeof process === 'object' && typeof process.versions?.node === 'string';

const HOST: PausingHost = {
  now: () => performance.now(),
  defaultMemoryBytes: IS_NODE ? NODE_MEMORY_BYTES : BROWSER_MEMORY_BYTES,
  pause: () => new Promise((resume) => (IS_NODE ? setImmediate(resume) : afterMessage(resume))),
};

/** Browsers stretch a timer to 4 ms, and to a second in a hidden tab. They do not hold back a message. */
function afterMessage(resume: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener('message', () => {
    port1.close();
    resume();
  });
  port1.start();
  port2.postMessage(undefined);
}
