// What each daily list is made from. A deal that can be won only by seeing every card would make a poor day, so
// each recipe asks for more than a proof.
import { Random } from '../../src/cards/random.ts';
import type { DailyList } from '../../src/engine/daily.ts';
import type { Position } from '../../src/engine/position.ts';
import { winsWithSkill } from '../../src/games/klondike/advice/grade.ts';
import { networkFor } from '../../src/games/klondike/advice/networks.ts';
import type { KlondikePosition } from '../../src/games/klondike/position.ts';
import { Playouts } from '../../src/kit/advice/playouts.ts';
import type { KitPosition } from '../../src/kit/position.ts';
import { Board } from '../../src/kit/search/board.ts';
import { tablesOf } from '../../src/kit/search/tables.ts';
import { loadPatience, loadTactics } from '../../src/loading/kit.ts';

export interface Recipe extends Omit<DailyList, 'letters'> {
  /** The solver must find its win within so many states. With few, it takes a deal that needs little going back. */
  readonly states: number;
  /** For a game with a player who does not peek, and is quick enough to try every deal. */
  readonly isWonBlind?: (first: Position) => boolean;
}

function isWonWithSkill(position: Position): boolean {
  const first = position as KlondikePosition;
  return winsWithSkill(first, networkFor(first.rules), new Random(0));
}

async function quickPlayerOf(game: string): Promise<Recipe['isWonBlind']> {
  const board = new Board(tablesOf(await loadPatience(game)));
  const playouts = new Playouts(board, await loadTactics(game));
  return (first) => {
    board.load(first as KitPosition, true);
    return playouts.worth() === 1;
  };
}

/** By game and preset. No figure is measured or fitted on deals from 730,000,000 to 790,000,000. */
export const RECIPES: Record<string, Record<string, Recipe>> = {
  klondike: {
    classic: { firstDeal: 700_000_000, lettersPerDay: 1, states: 5000, isWonBlind: isWonWithSkill },
    drawThree: { firstDeal: 710_000_000, lettersPerDay: 1, states: 5000, isWonBlind: isWonWithSkill },
  },
  freecell: { freecell: { firstDeal: 730_000_000, lettersPerDay: 1, states: 150 } },
  spider: {
    oneSuit: { firstDeal: 735_000_000, lettersPerDay: 1, states: 1000 },
    twoSuits: { firstDeal: 740_000_000, lettersPerDay: 1, states: 1000 },
    fourSuits: { firstDeal: 745_000_000, lettersPerDay: 2, states: 3000 },
  },
  pyramid: { pyramid: { firstDeal: 750_000_000, lettersPerDay: 1, states: 100 } },
  tripeaks: {
    tripeaks: {
      firstDeal: 755_000_000,
      lettersPerDay: 1,
      states: 20_000,
      isWonBlind: await quickPlayerOf('tripeaks'),
    },
  },
  golf: {
    golf: { firstDeal: 760_000_000, lettersPerDay: 2, states: 5000, isWonBlind: await quickPlayerOf('golf') },
  },
  'aces-up': {
    acesUp: {
      firstDeal: 765_000_000,
      lettersPerDay: 2,
      states: 5000,
      isWonBlind: await quickPlayerOf('aces-up'),
    },
  },
  yukon: { yukon: { firstDeal: 770_000_000, lettersPerDay: 1, states: 700 } },
};
