import type { Rules } from '../../engine/position.ts';
import { bookOf, ruleEntries } from '../../games/books.ts';
import type { Solution } from '../../solver/solution.ts';
import type { Limits } from '../search-flags.ts';
import { winnableInterval } from '../../solver/interval.ts';
import { type Range, sizeOf, united, without } from './ranges.ts';

/** Goes up whenever an older release would misread the JSON. */
export const SURVEY_VERSION = 1;
export const MOST_UNKNOWN_LISTED = 100;

/** The rules that decide whether a deal can be won. */
export type SurveyRules = Pick<Rules, 'game'>;

export function decidingRules(rules: Rules): SurveyRules {
  const deciding = ruleEntries(rules).filter(([name]) => !bookOf(rules).sideRules?.includes(name));
  return { game: rules.game, ...Object.fromEntries(deciding) };
}

/** Counts over some numbered deals. A result, a shard, a saved state and a merger all have this one shape. */
export interface Survey {
  readonly rules: SurveyRules;
  /** More than one only where parts with different limits were merged. */
  readonly limits: readonly Limits[];
  /** The deals of the whole run, across all its shards. */
  readonly planned: readonly Range[];
  /** The deals that the counts are about. */
  readonly covered: readonly Range[];
  readonly winnable: number;
  readonly unwinnable: number;
  readonly unknown: number;
  /** The lowest of the undecided deal numbers. */
  readonly unknownDeals: readonly number[];
  readonly states: number;
}

export function emptySurvey(rules: Rules, limits: Limits, planned: Range): Survey {
  const counts = { winnable: 0, unwinnable: 0, unknown: 0, unknownDeals: [], states: 0 };
  return {
    rules: decidingRules(rules),
    limits: [limits],
    planned: [planned],
    covered: [],
    ...counts,
  };
}

/** Adds the solutions of the deals from `first` on. */
export function withSolutions(survey: Survey, first: number, solutions: readonly Solution[]): Survey {
  const covered = united([...survey.covered, [first, first + solutions.length - 1]]);
  const next = { ...survey, covered, unknownDeals: [...survey.unknownDeals] };
  for (const [index, { verdict, states }] of solutions.entries()) {
    next[verdict]++;
    next.states += states;
    if (verdict === 'unknown' && next.unknown <= MOST_UNKNOWN_LISTED) next.unknownDeals.push(first + index);
  }
  return next;
}

export function missingDeals({ planned, covered }: Survey): Range[] {
  return without(planned, covered);
}

export function limitsKey({ timeLimitMs, maxStates, memoryLimitBytes }: Limits): string {
  return [timeLimitMs, maxStates, memoryLimitBytes].join('/');
}

export function rulesText(rules: SurveyRules): string {
  const phrases = ruleEntries(rules).map(([name, value]) => {
    if (name === 'game' || value === undefined) return value;
    if (name === 'passes') return `${value} ${value === 1 ? 'pass' : 'passes'}`;
    return name === 'takeBack' ? `${value ? '' : 'no '}take-back` : `${name} ${value}`;
  });
  return phrases.filter(Boolean).join(', ');
}

/** It holds no times, so that the same deals give the same text however they were split up. */
export function surveyJson(survey: Survey): string {
  const { winnable, unwinnable, unknown, states, unknownDeals, rules, limits, planned, covered } = survey;
  const deals = sizeOf(covered);
  const interval = winnableInterval(winnable, unknown, deals);
  const counts = { deals, winnable, unwinnable, unknown, interval, states, unknownDeals };
  const scope = { rules, limits, planned, covered, missing: missingDeals(survey) };
  return JSON.stringify({ ...counts, ...scope, surveyVersion: SURVEY_VERSION });
}
