import type { SpiderRules } from '../rules.ts';
import { WINNABLE } from './lists/winnable.ts';

/** Scoring has no bearing on what can be won. */
export function winnableDeals({ suits }: SpiderRules): readonly number[] {
  return WINNABLE[suits].split(' ').map(Number);
}
