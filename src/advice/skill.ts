// Turns a game's choices into its accuracy, and tells what is left over as luck. docs/accuracy.md has the method.
import { DRAW, type Move, targetOf } from '../engine/move.ts';
import { cardsHomeOn, type Pile } from '../engine/pile.ts';
import type { Position } from '../engine/position.ts';
import { movesOfPlan } from './advice.ts';
import type { Advising } from './adviser.ts';
import { isAllKnown } from './choices.ts';
import type { Fate } from './fate.ts';
import type { Choice, Luck, Skill } from './findings.ts';

export interface CountedChoice extends Choice {
  /** How many of the game's moves it stands for. */
  readonly times: number;
}

/** A cost counts as a share of the chance there was, so that a poor deal is no easier to play well. */
const LEAST_STAKE = 0.1;
/** The guesses cannot tell a smaller share from none. */
const NOISE = 0.02;
/** With less chance than this a game is as good as lost, and with less risk as good as won. */
const SETTLED = 0.02;
/** A line does not say whether it was given up or is still being played, so only half of what is left counts. */
const LEAVING = 0.5;
/** The points of chance that the cards must have brought or taken, to be called kind or unkind. */
const NOTABLE_LUCK = 0.15;

/** `weighed` are the choices made while cards were unseen. The fate is heeded only from where all are known. */
export function* skillOf(
  game: Advising,
  positions: readonly Position[],
  weighed: readonly CountedChoice[],
  { lastWinnable, firstLost }: Fate,
): Generator<unknown, Skill> {
  const [first, last] = [positions[0]!, positions.at(-1)!];
  const isKnown = (position: Position): boolean => isAllKnown(game.piles(position));
  const lostSureWin = lastWinnable !== null && firstLost !== null && isKnown(positions[lastWinnable]!);
  const choices = lostSureWin ? [...weighed, { chance: 1, cost: 1, times: 1 }] : weighed;
  const kept = Math.exp(-sumOver(choices, shareGivenAway));

  const isOver = game.isWon(last) || (isKnown(last) && firstLost !== null);
  const ending = isOver ? undefined : yield* game.adviser.advise(game.viewOf(last), {});
  const chanceLeft = ending?.winChance ?? Number(game.isWon(last));
  const needsNoThought =
    ending?.prospect === 'proven-win' && movesOfPlan(ending.plans[0] ?? []).every(isPlainSailing);
  const isLeft = !isOver && !needsNoThought && chanceLeft > SETTLED && positions.length > 1;
  const unplayed = isLeft ? chanceLeft * shareToPlay(game.piles(first), game.piles(last)) : 0;

  const keptOpenWin =
    isKnown(first) &&
    positions.slice(0, lastWinnable ?? 0).some((position) => game.legalMoves(position).length > 1);
  const mattered = ({ chance, cost }: Choice): boolean => chance > SETTLED && chance - cost < 1 - SETTLED;
  const accuracy = Math.round(100 * kept * (1 - LEAVING * unplayed));
  return {
    accuracy,
    accuracyOfMoves: Math.round(100 * kept),
    hadChoice: accuracy < 100 || keptOpenWin || choices.some(mattered),
    luck: isKnown(first) ? 'open' : yield* luckOf(game, first, choices, chanceLeft),
  };
}

function shareGivenAway({ chance, cost }: Choice): number {
  return Math.max(0, cost / Math.max(LEAST_STAKE, chance) - NOISE);
}

function sumOver(choices: readonly CountedChoice[], valueOf: (choice: Choice) => number): number {
  return choices.reduce((sum, choice) => sum + choice.times * valueOf(choice), 0);
}

function isPlainSailing(move: Move): boolean {
  return move === DRAW || targetOf(move) === 'f';
}

/** By the cards that still lie face down on the table or, in a game that has none, by those that are not home. */
function shareToPlay(first: readonly Pile[], last: readonly Pile[]): number {
  const faceDownOn = (piles: readonly Pile[]): number =>
    piles.flatMap(({ kind, cards }) => (kind === 'stock' ? [] : cards)).filter(({ faceUp }) => !faceUp)
      .length;
  if (faceDownOn(first) > 0) return faceDownOn(last) / faceDownOn(first);
  return 1 - cardsHomeOn(last) / last.flatMap(({ cards }) => cards).length;
}

/** The chance moves only by choices and by the cards that come up. So the cards did all that the choices did not. */
function* luckOf(
  game: Advising,
  first: Position,
  choices: readonly CountedChoice[],
  chanceLeft: number,
): Generator<unknown, Luck> {
  const { winChance } = yield* game.adviser.advise(game.viewOf(first), {});
  const brought = chanceLeft - winChance + sumOver(choices, ({ cost }) => cost);
  return Math.abs(brought) < NOTABLE_LUCK ? 'even' : brought > 0 ? 'kind' : 'unkind';
}
