import type { SpiderPosition, SpiderView } from '../../games/spider/position.ts';
import type { Adviser } from '../adviser.ts';
import { advise } from './advise.ts';
import { planOf } from './plan.ts';

export const adviser: Adviser<SpiderPosition, SpiderView> = { advise, planOf };
