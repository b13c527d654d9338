import type { Adviser } from '../../../advice/adviser.ts';
import type { Weights } from '../../../advice/network/weights.ts';
import type { SpiderPosition, SpiderView } from '../position.ts';
import type { SpiderRules } from '../rules.ts';
import { advise, rank } from './advise.ts';
import { planOf } from './plan.ts';

export function adviserWith(
  weightsFor: (rules: SpiderRules) => Weights,
): Adviser<SpiderPosition, SpiderView> {
  return {
    advise: (view, options, report) => advise(view, weightsFor(view.rules), options, report),
    rank: (view, options, report) => rank(view, weightsFor(view.rules), options, report),
    planOf,
  };
}
