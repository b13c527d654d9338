import type { PlayOptions } from '../../../advice/advice.ts';
import type { Weights } from '../../../advice/network/weights.ts';
import type { SpiderPosition, SpiderView } from '../position.ts';
import { EFFORT, type Effort } from './effort.ts';
import { BlindTable } from './search/blind-table.ts';
import { Trials } from './search/trials.ts';
import { seenPosition } from './seen.ts';

const FIRST_SEED = 0;

/** What one piece of advice is worked out with. All of it comes from the view. */
export interface Thinking {
  readonly position: SpiderPosition;
  readonly table: BlindTable;
  readonly trials: Trials;
  readonly effort: Effort;
}

export function thinkingOn(
  view: SpiderView,
  weights: Weights,
  { effort = 'quick', seed = FIRST_SEED }: PlayOptions,
): Thinking {
  const table = new BlindTable(view, weights);
  return { position: seenPosition(view), table, trials: new Trials(table, seed), effort: EFFORT[effort] };
}
