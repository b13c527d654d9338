import { PLAY_CHECKS, type PlayOptions } from './advice/advice.ts';
import { advisers } from './advice/adviser.ts';
import { type Playout, playOut } from './advice/autoplay.ts';
import type { Card } from './cards/card.ts';
import { fail, ok, type Result } from './cards/result.ts';
import { isMove, type MoveProblem } from './formats/moves.ts';
import type { Status } from './games/game.ts';
import {
  firstPosition,
  type IllegalLine,
  playLine,
  playMove,
  type Start,
  startProblem,
} from './games/line.ts';
import type { IllegalMove, Move } from './games/move.ts';
import { type GameId, gameOf, type Position, rulesOf } from './games/registry.ts';
import { checkArguments, isFromList, withPosition } from './library/arguments.ts';
import { checkPosition } from './library/check-position.ts';
import type { AnyPosition, PositionOf, SomeRules } from './library/kinds.ts';
import { enterEveryGame } from './registry/all.ts';
import { checkEach, oneOf } from './solver/check-options.ts';
import {
  type AsyncSolveOptions,
  BROWSER_MEMORY_BYTES,
  checkOptions,
  NODE_MEMORY_BYTES,
  type SolveOptions,
} from './solver/options.ts';
import { solverOf } from './solver/registry.ts';
import { type PausingHost, runToEnd, runWithPauses } from './solver/run.ts';
import { finished, nextTask } from './solver/slices.ts';
import type { Solution } from './solver/solution.ts';
import { statusOf as searchedStatus } from './solver/status.ts';
import { type Hint, hintOf } from './wording/advice.ts';
import { describeProblem, type Language, LANGUAGES } from './wording/language.ts';

export type { PlayOptions, Prospect } from './advice/advice.ts';
export type { Playout } from './advice/autoplay.ts';
export type { Card, Suit } from './cards/card.ts';
export type { Result } from './cards/result.ts';
export { LAST_DEAL_NUMBER, randomDealNumber } from './cards/shuffle.ts';
export type { DealProblem } from './formats/read-deal.ts';
export type { DealFormat } from './formats/write-deal.ts';
export type { FreeCellPosition } from './games/freecell/position.ts';
export type { FreeCellRules } from './games/freecell/rules.ts';
export type { Status } from './games/game.ts';
export type { Column, KlondikePosition } from './games/klondike/position.ts';
export { type KlondikeRules, PRESETS } from './games/klondike/rules.ts';
export type { IllegalMove, Move } from './games/move.ts';
export type { PyramidPosition } from './games/pyramid/position.ts';
export type { PyramidRules } from './games/pyramid/rules.ts';
export type { SpiderPosition } from './games/spider/position.ts';
export type { SpiderRules } from './games/spider/rules.ts';
export type { AnyPosition } from './library/kinds.ts';
export { makeDeal, parseDeal } from './library/deal-text.ts';
export { describeMoves, describeProblem } from './library/describe.ts';
export { makeDeck, makeMoves, numberedDeck, parseDeck, parseMoves } from './library/notation.ts';
export { review, type ReviewOptions } from './library/review.ts';
export type { AsyncSolveOptions, SolveOptions } from './solver/options.ts';
export type { Verdict } from './solver/outcome.ts';
export type { Solution } from './solver/solution.ts';
export type { Hint, Suggestion } from './wording/advice.ts';
export type { Language } from './wording/language.ts';
export type { DescribedMoves } from './wording/line.ts';
export type { Problem } from './wording/problem.ts';
export type { Review, ReviewNote } from './wording/review.ts';

enterEveryGame();

/** The first position of a numbered deal or of a deck. Throws a RangeError that names a bad deal or rule. */
export function deal<Game extends GameId = 'klondike'>(
  source: number | readonly Card[],
  rules?: SomeRules<Game>,
): PositionOf<Game> {
  checkArguments(isFromList(arguments) ? { source } : { source, rules });
  const start: Start =
    typeof source === 'number' ? { kind: 'deal', number: source } : { kind: 'deck', deck: source };
  const allRules = rulesOf(rules);
  const problem = startProblem(start, allRules);
  if (problem !== undefined) throw new RangeError(describeProblem(problem));
  return firstPosition(start, allRules) as PositionOf<Game>;
}

export function legalMoves(position: AnyPosition): Move[] {
  return withPosition(position, () => gameOf(position.rules).legalMoves(position));
}

/** The exact status, whether or not the player has seen the whole stock. */
export function statusOf(position: Position): Status {
  return withPosition(position, () => searchedStatus(position));
}

/** The position after one move, or the rule that the move breaks. */
export function play<Of extends AnyPosition>(
  position: Of,
  move: Move,
): Result<Of, IllegalMove | MoveProblem> {
  if (!isMove(move)) return fail({ code: 'not-a-move', text: String(move), number: 1 });
  return withPosition(position, () => playMove(position, move));
}

/** The position after all the moves, or the first one that is not allowed. */
export function replay<Of extends AnyPosition>(
  position: Of,
  moves: readonly Move[],
): Result<Of, IllegalLine | MoveProblem> {
  checkArguments({ position, moves });
  const malformed = moves.findIndex((move) => !isMove(move));
  if (malformed >= 0)
    return fail({ code: 'not-a-move', text: String(moves[malformed]), number: malformed + 1 });
  const line = withPosition(position, () => playLine(position, moves));
  return line.ok ? ok(line.value.at(-1)!) : line;
}

/** Whether a position can be won, with every card known, and how. It holds the thread until it is done. */
export function solve(position: AnyPosition, options: SolveOptions = {}): Solution {
  checkPosition(position);
  checkSolving(position, options, { isAsync: false });
  return runToEnd(position, options, HOST);
}

/** Like `solve`, but it pauses every few milliseconds. An abort does not reject: it gives what is known. */
export async function solveAsync(position: AnyPosition, options: AsyncSolveOptions = {}): Promise<Solution> {
  checkPosition(position);
  checkSolving(position, options, { isAsync: true });
  return runWithPauses(position, options, HOST);
}

function checkSolving(position: AnyPosition, options: SolveOptions, how: { isAsync: boolean }): void {
  checkOptions(options, how);
  if (options.mostHome && !('findMostHome' in solverOf(position)))
    throw new RangeError('This game has no "mostHome"');
}

export interface HintOptions extends PlayOptions {
  readonly language?: Language;
}

/** What to play and why, from what the player can see of the position. */
export function hint(position: AnyPosition, options: HintOptions = {}): Hint {
  checkPosition(position);
  checkEach(options, { ...PLAY_CHECKS, language: oneOf(LANGUAGES) }, 'A hint', "{ language: 'nb' }");
  const view = gameOf(position.rules).viewOf(position);
  const advice = advisers.for(position.rules).advise(view, { ...options, wantsOthers: true });
  return hintOf(finished(advice), options.language ?? 'en');
}

/** Plays on without seeing a hidden card, until the game is won or stuck. */
export function autoplay(position: AnyPosition, options: PlayOptions = {}): Playout {
  checkPosition(position);
  checkEach(options, PLAY_CHECKS, 'The player', "{ effort: 'strong' }");
  return finished(playOut(position, options));
}

const IS_NODE = typeof process === 'object' && typeof process.versions?.node === 'string';

const HOST: PausingHost = {
  now: () => performance.now(),
  defaultMemoryBytes: IS_NODE ? NODE_MEMORY_BYTES : BROWSER_MEMORY_BYTES,
  pause: IS_NODE ? () => new Promise((resume) => setImmediate(resume)) : nextTask,
};
