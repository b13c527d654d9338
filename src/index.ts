import { PLAY_CHECKS, type PlayOptions } from './advice/advice.ts';
import { type Playout, playOut } from './advice/autoplay.ts';
import type { RankedMove } from './advice/ranking.ts';
import type { Status } from './engine/game.ts';
import type { Position } from './engine/position.ts';
import { type Language, LANGUAGES } from './engine/words.ts';
import { withPosition } from './library/arguments.ts';
import { checkPosition } from './library/check-position.ts';
import { gameOf } from './library/lookup.ts';
import type { AnyPosition, Hint } from './library/released-types.ts';
import { checkEach, oneOf } from './solver/check-options.ts';
import {
  type AsyncSolveOptions,
  BROWSER_MEMORY_BYTES,
  checkOptions,
  NODE_MEMORY_BYTES,
  type SolveOptions,
} from './solver/options.ts';
import { type PausingHost, runToEnd, runWithPauses } from './solver/run.ts';
import { nextTask, withoutPauses } from './solver/slices.ts';
import type { Solution } from './solver/solution.ts';
import { statusOf as searchedStatus } from './solver/status.ts';
import { hintOf } from './wording/advice.ts';

export type { PlayOptions, Prospect } from './advice/advice.ts';
export type { Playout } from './advice/autoplay.ts';
export type { RankedMove } from './advice/ranking.ts';
export type { Card, Suit } from './cards/card.ts';
export type { Result } from './cards/result.ts';
export { LAST_DEAL_NUMBER, randomDealNumber } from './cards/shuffle.ts';
export type { Status } from './engine/game.ts';
export type { Move } from './engine/move.ts';
export { makeDeal, parseDeal, parseSketch } from './library/deal-text.ts';
export { describeMoves, describeProblem } from './library/describe.ts';
export { type GameInfo, GAMES } from './library/games.ts';
export { makeDeck, makeMoves, numberedDeck, parseDeck, parseMoves } from './library/notation.ts';
export { odds, type OddsOptions, sketchOf } from './library/odds.ts';
export type { Odds } from './advice/unknown/odds.ts';
export { deal, isWon, legalMoves, play, replay, viewOf } from './library/playing.ts';
export { PRESETS } from './library/released-types.ts';
export type * from './library/released-types.ts';
export { review, type ReviewOptions } from './library/review.ts';
export type { AsyncSolveOptions, SolveOptions } from './solver/options.ts';
export type { Verdict } from './solver/outcome.ts';
export type { Solution } from './solver/solution.ts';
export type { Language } from './engine/words.ts';
export type { DescribedMoves } from './wording/line.ts';

/** Whether or not the player has seen the whole stock. `stuck` is proven, and a search that gives up says `playing`. */
export function statusOf(position: Position): Status {
  return withPosition(position, () => searchedStatus(gameOf(position.rules), position));
}

/** Whether a position can be won, with every card known, and how. It holds the thread until it is done. */
export function solve(position: AnyPosition, options: SolveOptions = {}): Solution {
  checkPosition(position);
  checkSolving(position, options, { isAsync: false });
  return runToEnd(gameOf(position.rules).solver, position, options, HOST);
}

/** Like `solve`, but it pauses every few milliseconds. An abort does not reject: it gives what is known. */
export async function solveAsync(position: AnyPosition, options: AsyncSolveOptions = {}): Promise<Solution> {
  checkPosition(position);
  checkSolving(position, options, { isAsync: true });
  return runWithPauses(gameOf(position.rules).solver, position, options, HOST);
}

function checkSolving(position: AnyPosition, options: SolveOptions, how: { isAsync: boolean }): void {
  checkOptions(options, how);
  if (options.mostHome && !('findMostHome' in gameOf(position.rules).solver))
    throw new RangeError('This game has no "mostHome"');
}

export interface HintOptions extends PlayOptions {
  readonly language?: Language;
}

/** What to play and why, from what the player can see of the position. */
export function hint(position: AnyPosition, options: HintOptions = {}): Hint {
  checkPosition(position);
  checkEach(options, { ...PLAY_CHECKS, language: oneOf(LANGUAGES) }, 'A hint', "{ language: 'nb' }");
  const game = gameOf(position.rules);
  const advice = game.adviser.advise(game.viewOf(position), { ...options, wantsOthers: true });
  return hintOf(game, withoutPauses(advice), options.language ?? 'en') as Hint;
}

export interface Ranking {
  /** The best first. */
  readonly moves: RankedMove[];
}

/** Every legal move with its chance of winning, from what the player can see of the position. */
export function rank(position: AnyPosition, options: PlayOptions = {}): Ranking {
  checkPosition(position);
  checkEach(options, PLAY_CHECKS, 'A ranking', "{ style: 'natural' }");
  const game = gameOf(position.rules);
  return { moves: withoutPauses(game.adviser.rank(game.viewOf(position), options)) };
}

/** Plays on without seeing a hidden card, until the game is won or stuck. */
export function autoplay(position: AnyPosition, options: PlayOptions = {}): Playout {
  checkPosition(position);
  checkEach(options, PLAY_CHECKS, 'The player', "{ effort: 'strong' }");
  return withoutPauses(playOut(gameOf(position.rules), position, options));
}

const IS_NODE = typeof process === 'object' && typeof process.versions?.node === 'string';

const HOST: PausingHost = {
  now: () => performance.now(),
  defaultMemoryBytes: IS_NODE ? NODE_MEMORY_BYTES : BROWSER_MEMORY_BYTES,
  pause: IS_NODE ? () => new Promise((resume) => setImmediate(resume)) : nextTask,
};
