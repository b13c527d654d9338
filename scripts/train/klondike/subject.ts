import { Network } from '../../../src/advice/network/network.ts';
import { ROW, SHAPE } from '../../../src/games/klondike/advice/judge/layout.ts';
import { tableNameOf } from '../../../src/games/klondike/advice/judge/table.ts';
import type { KlondikeRules } from '../../../src/games/klondike/rules.ts';
import type { Subject } from '../subject.ts';
import { playOneGame } from './self-play.ts';

export function klondikeSubject(rules: KlondikeRules): Subject {
  const isUnlimited = rules.passes === 'unlimited';
  return {
    shape: SHAPE,
    commonRows: [ROW.height, ROW.open],
    manner: { rowRate: 0.04, layerRate: 0.001 },
    file: new URL(`../../../src/games/klondike/advice/tables/${tableNameOf(rules)}.ts`, import.meta.url),
    // Games with few passes have many small steps, and old targets would slow a result on its way back to the first.
    memory: isUnlimited ? 200_000 : 40_000,
    lessonsPerExample: 1.2,
    playerWith(weights, done, random) {
      const network = new Network(weights);
      // Results count for much while estimates are poor and games have many steps, and for less later.
      const lambda = isUnlimited ? 0.2 : 0.7 - 0.4 * done;
      return (game) => {
        const scoring = !isUnlimited && game % 4 >= 2 ? 'vegas' : 'none';
        return playOneGame({ ...rules, scoring, takeBack: game % 2 === 0 }, network, lambda, random);
      };
    },
  };
}
