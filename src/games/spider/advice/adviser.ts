import type { Adviser } from '../../../advice/adviser.ts';
import type { SpiderPosition, SpiderView } from '../position.ts';
import { advise, rank } from './advise.ts';
import { planOf } from './plan.ts';

export const adviser: Adviser<SpiderPosition, SpiderView> = { advise, rank, planOf };
