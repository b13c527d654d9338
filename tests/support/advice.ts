import type { PlayOptions } from '../../src/advice/advice.ts';
import { advise } from '../../src/games/klondike/advice/advise.ts';
import { networkFor } from '../../src/games/klondike/advice/networks.ts';
import type { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import type { KlondikePosition } from '../../src/games/klondike/position.ts';
import { viewOf } from '../../src/games/klondike/view.ts';
import { withoutPauses } from '../../src/solver/slices.ts';

export function adviceOn(position: KlondikePosition, options: PlayOptions = {}) {
  return withoutPauses(
    advise(viewOf(position), networkFor(position.rules), { ...options, wantsOthers: true }),
  );
}

/** The same table with the face-down cards, and a stock that has never been turned, shuffled together. */
export function withUnseenShuffled(position: KlondikePosition, random: Random): KlondikePosition {
  const unseenStock = position.pass === 1 ? position.stock : [];
  const cards = shuffled([...position.columns.flatMap(({ faceDown }) => faceDown), ...unseenStock], random);
  const columns = position.columns.map(({ faceDown, faceUp }) => ({
    faceDown: cards.splice(0, faceDown.length),
    faceUp,
  }));
  return { ...position, columns, stock: position.pass === 1 ? cards : position.stock };
}
