// What the appraisals of many games say of the player.
import { LOOK_AHEAD } from '../advice/findings.ts';
import { meanOf } from '../advice/ranking.ts';
import { isWin } from './statistics.ts';
import type { Summary } from './summary.ts';

/** Older games are not worth the battery. */
const MOST_LOOKED_BACK = 100;
/** The player's form is the mean of so many games. */
export const FORM_GAMES = 10;
/** A habit that has been cured should stop showing. */
const RECENT_GAMES = 50;

export type InPlay = Pick<Summary, 'link'> | undefined;

export interface Progress {
  /** Of the recent games that had a real choice, the oldest first. */
  readonly accuracies: readonly number[];
  /** The mean of the last few, and how it compares with as many before them, once there are that many. */
  readonly form?: { readonly accuracy: number; readonly games: number; readonly change?: number };
  readonly commonestMistake?: { readonly cause: string; readonly count: number };
  /** The deals that both have played, and the wins of each. */
  readonly deals: number;
  readonly won: number;
  readonly blindWon: number;
}

/** Any attempt at the deal in play is left alone, since the blind player's fortune would tell on it. */
function canBeAppraised({ link, uncounted, isPartlyUnknown }: Summary, inPlay: InPlay): boolean {
  return !uncounted && !isPartlyUnknown && link !== inPlay?.link;
}

const latestFirst = (games: readonly Summary[]): Summary[] =>
  games.toSorted((one, other) => other.createdAt - one.createdAt);

/** Of the games of all rule sets, the latest first. */
export function awaitingAppraisal(games: readonly Summary[], inPlay: InPlay): Summary[] {
  return latestFirst(games.filter((game) => canBeAppraised(game, inPlay)))
    .slice(0, MOST_LOOKED_BACK)
    .filter(({ appraisal }) => appraisal === undefined);
}

/** For the games of one rule set. A replay is left out, since its cards had been seen. */
export function progressOf(
  games: readonly Summary[],
  replayIds: ReadonlySet<string>,
  inPlay: InPlay,
): Progress {
  const appraised = latestFirst(
    games.filter((game) => game.appraisal && canBeAppraised(game, inPlay) && !replayIds.has(game.id)),
  );
  const recent = appraised.slice(0, RECENT_GAMES).map(({ appraisal }) => appraisal!);
  const accuracies = recent.flatMap(({ accuracy }) => accuracy ?? []).toReversed();
  return {
    accuracies,
    form: formOf(accuracies),
    commonestMistake: commonestOf(recent.flatMap(({ mistakes }) => mistakes.map(({ cause }) => cause))),
    deals: appraised.length,
    won: appraised.filter(isWin).length,
    blindWon: appraised.filter(({ appraisal }) => appraisal!.blindWon).length,
  };
}

function formOf(accuracies: readonly number[]): Progress['form'] {
  if (accuracies.length === 0) return undefined;
  const [last, before] = [accuracies.slice(-FORM_GAMES), accuracies.slice(-2 * FORM_GAMES, -FORM_GAMES)];
  const accuracy = Math.round(meanOf(last));
  const change = before.length === FORM_GAMES ? accuracy - Math.round(meanOf(before)) : undefined;
  return { accuracy, games: last.length, change };
}

/** The mistakes with no name are no one kind. Of two kinds that are as common, the latest is taken. */
function commonestOf(causes: readonly string[]): Progress['commonestMistake'] {
  const named = causes.filter((cause) => cause !== LOOK_AHEAD);
  return [...new Set(named)]
    .map((cause) => ({ cause, count: named.filter((each) => each === cause).length }))
    .toSorted((one, other) => other.count - one.count)[0];
}
