import type { Adviser } from '../../../advice/adviser.ts';
import type { SpiderPosition, SpiderView } from '../position.ts';
import { advise } from './advise.ts';
import { planOf } from './plan.ts';

export const adviser: Adviser<SpiderPosition, SpiderView> = { advise, planOf };
