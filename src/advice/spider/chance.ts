import type { SpiderView } from '../../games/spider/position.ts';

export function winChance({ rules }: SpiderView): number {
  return 0.9 / rules.suits ** 2;
}
