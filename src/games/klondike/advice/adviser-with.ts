import type { Adviser } from '../../../advice/adviser.ts';
import type { KlondikePosition } from '../position.ts';
import type { KlondikeRules } from '../rules.ts';
import type { KlondikeView } from '../view.ts';
import { advise } from './advise.ts';
import { Coach } from './coach.ts';
import { findGradedDeal } from './grade.ts';
import type { Network } from '../../../advice/network/network.ts';
import { planOf } from './plan.ts';
import { rank } from './rank.ts';
import { weigh } from './weigh.ts';

export function adviserWith(
  networkFor: (rules: KlondikeRules) => Network,
): Adviser<KlondikePosition, KlondikeView> {
  return {
    advise: (view, options, report) => advise(view, networkFor(view.rules), options, report),
    rank: (view, options, report) => rank(view, networkFor(view.rules), options, report),
    planOf: (position, moves) => planOf(position, moves, true),
    judgeFor: (rules, style) => new Coach(networkFor(rules), style),
    weigh: (view, move) => weigh(view, move, networkFor(view.rules)),
    findDeal: (rules, grade) => findGradedDeal(rules, grade, networkFor(rules)),
  };
}
