// Turns a game's choices into its accuracy, and tells what is left over as luck. docs/accuracy.md has the method.
import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { Advising } from './adviser.ts';
import { endsInIdleRound, isAllKnown } from './choices.ts';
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
/**
 * The shares are averaged over the choices, since a deal that cannot be won ends before there is much to get wrong.
 * A few are added to their number, so that one slip in a very short game is not the whole story.
 */
const CHOICES = { usual: 35, added: 5 };
/** An unfinished game with fewer choices says little of the player. */
const FEWEST_TELLING = 10;
/** The points of chance that the cards must have brought or taken, to be called kind or unkind. */
const NOTABLE_LUCK = 0.15;

/** `weighed` are the choices made while cards were unseen. The fate is heeded only from where all are known. */
export function* skillOf(
  game: Advising,
  line: { readonly positions: readonly Position[]; readonly moves: readonly Move[] },
  weighed: readonly CountedChoice[],
  { lastWinnable, firstLost }: Fate,
): Generator<unknown, Skill> {
  const { positions } = line;
  const [first, last] = [positions[0]!, positions.at(-1)!];
  const isKnown = (position: Position): boolean => isAllKnown(game.piles(position));
  const lostSureWin = lastWinnable !== null && firstLost !== null && isKnown(positions[lastWinnable]!);

  const isOver = game.isWon(last) || (isKnown(last) && firstLost !== null);
  const ending = isOver ? undefined : yield* game.adviser.advise(game.viewOf(last), {});
  const chanceLeft = ending?.winChance ?? Number(game.isWon(last));
  const isAlive = !isOver && chanceLeft > SETTLED;
  const gaveUp = isAlive && endsInIdleRound(game, line);

  const count = sumOver(weighed, ({ chance }) => Math.min(1, chance / LEAST_STAKE));
  // A game under way has the rest of its choices to come.
  const spreadOver = Math.max(count + CHOICES.added, isAlive && !gaveUp ? CHOICES.usual : 0);
  const kept = Math.exp(
    (-sumOver(weighed, shareGivenAway) * CHOICES.usual) / spreadOver - Number(lostSureWin),
  );

  const keptOpenWin =
    isKnown(first) &&
    positions.slice(0, lastWinnable ?? 0).some((position) => game.legalMoves(position).length > 1);
  const mattered = ({ chance, cost }: Choice): boolean => chance > SETTLED && chance - cost < 1 - SETTLED;
  const accuracy = Math.round(100 * kept * (gaveUp ? 1 - chanceLeft : 1));
  const hadChoice = accuracy < 100 || keptOpenWin || weighed.some(mattered);
  const givenAway = sumOver(weighed, ({ cost }) => cost) + Number(lostSureWin);
  return {
    accuracy,
    hadChoice,
    gaveUp,
    isTelling: hadChoice && (!isAlive || count >= FEWEST_TELLING),
    luck: isKnown(first) ? 'open' : yield* luckOf(game, first, chanceLeft + givenAway),
  };
}

function shareGivenAway({ chance, cost }: Choice): number {
  return Math.max(0, cost / Math.max(LEAST_STAKE, chance) - NOISE);
}

function sumOver(choices: readonly CountedChoice[], valueOf: (choice: Choice) => number): number {
  return choices.reduce((sum, choice) => sum + choice.times * valueOf(choice), 0);
}

/** The chance moves only by choices and by the cards that come up. So the cards did all that the choices did not. */
function* luckOf(game: Advising, first: Position, leftOrGivenAway: number): Generator<unknown, Luck> {
  const { winChance } = yield* game.adviser.advise(game.viewOf(first), {});
  const brought = leftOrGivenAway - winChance;
  return Math.abs(brought) < NOTABLE_LUCK ? 'even' : brought > 0 ? 'kind' : 'unkind';
}
