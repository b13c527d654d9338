// Scenes for the games in which a card goes onto the waste if it is one rank above or below.
import { column, fan, oneMove, waste } from './piles.ts';
import type { Scene, SceneMove } from './scene.ts';

export const NEIGHBOUR_SCENES = {
  oneHigher: oneMove(column(0, 0, '8C'), waste(1.3, '7S'), 'legal'),
  sameRank: oneMove(column(0, 0, '7H'), waste(1.3, '7S'), 'illegal'),
  run: { piles: [fan(0, '7S', '8C', '9H', '8D', '7D', '6S')] },
} as const satisfies Record<string, Scene>;

export function aceOnKing(kind: SceneMove['kind']): Scene {
  return oneMove(column(0, 0, 'AH'), waste(1.3, 'KS'), kind);
}
