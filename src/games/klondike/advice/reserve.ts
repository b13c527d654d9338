import type { Grade } from '../../../engine/grades.ts';
import type { KlondikeRules } from '../rules.ts';
import { RESERVE } from './lists/reserve.ts';

export const FIRST_RESERVE_DEAL = 720_000_000;

/** The rules that decide whether a deal can be won. */
export function ruleSetName({ draw, passes, takeBack }: KlondikeRules): string {
  return `draw ${draw}, passes ${passes}, ${takeBack ? '' : 'no '}take-back`;
}

/** Deals that were graded beforehand, for when a player will not wait for a search. */
export function winnableDeals(rules: KlondikeRules, grade: Grade): number[] {
  return RESERVE[ruleSetName(rules)]![grade].split(' ').map((offset) => FIRST_RESERVE_DEAL + Number(offset));
}
