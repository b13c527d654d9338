import type { Rules } from '../engine/position.ts';
import { startKindsOf } from '../engine/start.ts';
import { makeLink, parseLink, rulesQuery } from '../formats/link.ts';
import { bookOf, rulesOf } from '../games/books.ts';
import { type Appraisal, ifStillTrue } from './appraisal.ts';
import { hasStandIns } from './naming.ts';
import { isLesson, isNewerOrigin, type Origin } from './record.ts';
import type { Session } from './session.ts';

/** What the statistics and the history need of one attempt. All but `winnable` and `appraisal` can be made anew from its record. */
export interface Summary {
  readonly id: string;
  readonly link: string;
  readonly origin?: Origin;
  readonly createdAt: number;
  /** `certain` is a win that the player did not wait to see played out. */
  readonly outcome: 'won' | 'certain' | 'open';
  readonly moves: number;
  readonly elapsedMs: number;
  readonly score: number;
  readonly assisted?: true;
  readonly scoreBeforeHelp?: number;
  /** For a game from another table, while some cards are unknown. Its link then holds stand-ins, which the solver must not be given. */
  readonly isPartlyUnknown?: true;
  /** Lessons, positions and others' games are listed, but no part of the statistics. */
  readonly uncounted?: true;
  /** Left out until the solver has been asked, and null if it could not tell. */
  readonly winnable?: boolean | null;
  /** Left out until the page has been idle for long enough to work it out. */
  readonly appraisal?: Appraisal;
}

export function summaryOf(session: Session, earlier?: Summary): Summary {
  const { id, start, rules, origin, createdAt, played, elapsedMs, assisted, shared } = session.record;
  const link = makeLink(start, rules);
  const outcome = session.won ? 'won' : session.isWinCertain ? 'certain' : 'open';
  const solved = earlier?.link === link ? earlier.winnable : undefined;
  const winnable = outcome !== 'open' || origin !== undefined ? true : solved;
  const uncounted = isLesson(session.record) || start.kind === 'position' || shared ? true : undefined;
  return {
    id,
    link,
    origin,
    createdAt,
    outcome,
    moves: played,
    elapsedMs,
    score: session.score,
    assisted,
    scoreBeforeHelp: session.record.scoreBeforeHelp,
    isPartlyUnknown: hasStandIns(session.record) || undefined,
    uncounted,
    winnable,
    appraisal: ifStillTrue(earlier?.appraisal, session.record),
  };
}

/** The part of a link that gives its rules. It is empty for the classic ones. */
export function rulesPartOf(link: string): string {
  const at = link.indexOf('&');
  return at < 0 ? '' : link.slice(at + 1);
}

/** The classic rules, for a part that cannot be read. */
export function rulesIn(rulesPart: string): Rules {
  const link = parseLink(new URLSearchParams(rulesPart));
  return (link.ok && link.value?.rules) || rulesOf();
}

/** Those that a later release wrote in terms that are not known here would be counted under the wrong rules. */
export function withoutNewer(summaries: readonly Summary[]): Summary[] {
  // There are thousands of games, but few rule sets.
  const kindsByRules = new Map<string, readonly string[]>();
  return summaries.filter(({ link, origin }) => {
    const part = rulesPartOf(link);
    if (!kindsByRules.has(part)) kindsByRules.set(part, startKindsUnder(part));
    const isKnown = kindsByRules.get(part)!.some((kind) => link.startsWith(`${kind}=`));
    return isKnown && (origin === undefined || !isNewerOrigin(origin));
  });
}

/** None, if the rules are not known here. */
function startKindsUnder(rulesPart: string): readonly string[] {
  const rules = rulesIn(rulesPart);
  return rulesQuery(rules) === rulesPart ? startKindsOf(bookOf(rules)) : [];
}
