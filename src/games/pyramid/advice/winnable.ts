import type { PyramidRules } from '../rules.ts';
import { WINNABLE } from './lists/winnable.ts';

/** Deal numbers that the solver has won under exactly these rules. */
export function winnableDeals({ passes, clear }: PyramidRules): readonly number[] {
  return WINNABLE[clear][passes];
}
