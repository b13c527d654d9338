import type { GameId } from '../../games/registry.ts';
import type { Grid } from './grid.ts';

const NAMES: Readonly<Record<GameId, RegExp>> = {
  klondike: /klondike|(?:sjuer|syver|7-?er)[ -]?kabal/iu,
  freecell: /free ?cell/iu,
  spider: /spider|edderkopp/iu,
  pyramid: /pyramid/iu,
};

/** Whether the words around the cards name this game and no other. */
export function namesOnly({ text }: Grid, game: GameId): boolean {
  return Object.entries(NAMES).every(([id, name]) => name.test(text) === (id === game));
}
