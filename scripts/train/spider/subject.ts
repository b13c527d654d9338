import { starts } from '../../../src/advice/network/weights.ts';
import { ROW, SHAPE } from '../../../src/games/spider/advice/judge/layout.ts';
import type { SpiderRules } from '../../../src/games/spider/rules.ts';
import type { Subject } from '../subject.ts';
import { playOneGame } from './self-play.ts';

const FAMILY = starts({ none: 1, hiddenCards: 6, seat: 5, gapDepth: 2, noFoot: 1, hostsLacking: 8 });

export function spiderSubject(rules: SpiderRules): Subject {
  return {
    shape: SHAPE,
    commonRows: [ROW.empties, ROW.joins],
    manner: {
      rowRate: 0.008,
      layerRate: 0.0004,
      families: Uint16Array.from({ length: ROW.count }, (_, row) => familyOf(row)),
      evenness: 0.7,
    },
    file: new URL(`../../../src/games/spider/advice/tables/suits-${rules.suits}.ts`, import.meta.url),
    memory: 100_000,
    lessonsPerExample: 2,
    playerWith: (weights, _, random) => () => playOneGame(rules, weights, random),
  };
}

/** Leaves out the ranks from the patterns of a column. The sizes are those of `layout.ts`. */
function familyOf(row: number): number {
  if (row < ROW.outline || row >= ROW.rank) return 0;
  if (row < ROW.run) return FAMILY.hiddenCards + Math.floor((row - ROW.outline) / (7 * 5));
  if (row < ROW.seat) return 0;
  if (row < ROW.gap) return FAMILY.seat + ((row - ROW.seat) % 5);
  if (row < ROW.foot) return FAMILY.gapDepth + Math.floor((row - ROW.gap) / (13 * 13));
  if (row < ROW.top) return (row - ROW.foot) % 14 === 0 ? FAMILY.noFoot : 0;
  return row < ROW.prospect ? 0 : FAMILY.hostsLacking + ((row - ROW.prospect) % (4 * 2));
}
