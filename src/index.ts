import { PLAY_CHECKS, type PlayOptions } from './advice/advice.ts';
import { advisers } from './advice/adviser.ts';
import { type Playout, playOut } from './advice/autoplay.ts';
import type { Status } from './games/game.ts';
import { gameOf, type Position } from './games/registry.ts';
import { withPosition } from './library/arguments.ts';
import { checkPosition } from './library/check-position.ts';
import type { AnyPosition } from './library/kinds.ts';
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
import { withoutPauses, nextTask } from './solver/slices.ts';
import type { Solution } from './solver/solution.ts';
import { statusOf as searchedStatus } from './solver/status.ts';
import { type Hint, hintOf } from './wording/advice.ts';
import { type Language, LANGUAGES } from './wording/language.ts';

export type { PlayOptions, Prospect, Reason } from './advice/advice.ts';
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
export type { KlondikeView } from './games/klondike/view.ts';
export type { IllegalMove, Move } from './games/move.ts';
export type { PyramidPosition, PyramidView } from './games/pyramid/position.ts';
export type { PyramidRules } from './games/pyramid/rules.ts';
export type { SpiderPosition, SpiderView } from './games/spider/position.ts';
export type { SpiderRules } from './games/spider/rules.ts';
export type { AnyPosition, AnyView } from './library/kinds.ts';
export { makeDeal, parseDeal } from './library/deal-text.ts';
export { describeMoves, describeProblem } from './library/describe.ts';
export { type GameInfo, GAMES } from './library/games.ts';
export { makeDeck, makeMoves, numberedDeck, parseDeck, parseMoves } from './library/notation.ts';
export { deal, isWon, legalMoves, play, replay, viewOf } from './library/playing.ts';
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

/** Whether or not the player has seen the whole stock. `stuck` is proven, and a search that gives up says `playing`. */
export function statusOf(position: Position): Status {
  return withPosition(position, () => searchedStatus(position));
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
  return hintOf(withoutPauses(advice), options.language ?? 'en');
}

/** Plays on without seeing a hidden card, until the game is won or stuck. */
export function autoplay(position: AnyPosition, options: PlayOptions = {}): Playout {
  checkPosition(position);
  checkEach(options, PLAY_CHECKS, 'The player', "{ effort: 'strong' }");
  return withoutPauses(playOut(position, options));
}

const IS_NODE = typeof process === 'object' && typeof process.versions?.node === 'string';

const HOST: PausingHost = {
  now: () => performance.now(),
  defaultMemoryBytes: IS_NODE ? NODE_MEMORY_BYTES : BROWSER_MEMORY_BYTES,
  pause: IS_NODE ? () => new Promise((resume) => setImmediate(resume)) : nextTask,
};
