import type { Advice, Plan, PlayOptions } from '../../advice/advice.ts';
import type { Appraised } from '../../advice/appraise.ts';
import type { Examination } from '../../advice/examine.ts';
import type { Fate } from '../../advice/fate.ts';
import type { Findings, Mistake } from '../../advice/findings.ts';
import type { RankedMove } from '../../advice/ranking.ts';
import type { Line } from '../../advice/review.ts';
import type { KnownTable } from '../../advice/unknown/layouts.ts';
import type { Odds } from '../../advice/unknown/odds.ts';
import type { KnownGame, Route } from '../../advice/unknown/route.ts';
import type { Grade } from '../../engine/grades.ts';
import type { Move } from '../../engine/move.ts';
import type { Position, Rules, View } from '../../engine/position.ts';
import type { Start } from '../../engine/start.ts';
import type { Verdict } from '../../solver/outcome.ts';

/** A table as the player sees it, and the style of play to judge it by. */
export interface Seen extends Pick<PlayOptions, 'style'> {
  readonly view: View;
}

/** What a worker can be asked. The first three are handed the player's view, so they cannot peek. */
interface Questions {
  advise(seen: Seen): Advice;
  rank(seen: Seen): RankedMove[];
  judge(made: Seen & { move: Move; isStrict?: boolean }): Mistake | undefined;
  adviseUnsure(asked: { table: KnownTable } & Pick<Seen, 'style'>): Advice;
  odds(table: KnownTable): Odds;
  route(game: KnownGame): Route;
  verdict(position: Position): Verdict;
  /** For each deal: whether it can be won, or null if a short search cannot tell. */
  verdicts(deals: { starts: readonly Start[]; rules: Rules }): (boolean | null)[];
  solution(position: Position): Plan;
  fate(positions: readonly Position[]): Fate;
  review(line: Line): Findings;
  appraise(line: Line): Appraised;
  examine(line: Line): Examination;
  findDeal(wanted: { rules: Rules; grade: Grade }): number;
}

export type TaskName = keyof Questions;
export type InputOf<Name extends TaskName> = Parameters<Questions[Name]>[0];
export type ResultOf<Name extends TaskName> = ReturnType<Questions[Name]>;

/** Each request replaces the one before it. One without a task only calls that off. */
export interface Request {
  readonly id: number;
  readonly task?: TaskName;
  readonly input?: unknown;
}

/** A busy worker sends a sign of life this often, since a page is not told when one dies. */
export const HEARTBEAT_MS = 100;

/** A result that is not final is the work so far. */
export type Reply = 'alive' | { readonly id: number; readonly result: unknown; readonly isFinal: boolean };
