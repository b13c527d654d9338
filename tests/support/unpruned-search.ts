import type { KlondikePosition } from '../../src/games/klondike/position.ts';
import { Board } from '../../src/games/klondike/solver/board.ts';
import { Setup } from '../../src/games/klondike/solver/setup.ts';
import { Successors } from '../../src/games/klondike/solver/successors.ts';
import { turnedUp, withinPass } from '../../src/games/klondike/solver/talon.ts';
import { NO_PRUNING } from './solving.ts';

/**
 * Whether any line brings more than `most` cards home, by trying every step of the solver's board with no shortcut.
 * It reaches larger games than the plain search does. It heads for the foundations, where the solver's own order
 * would first try every way of taking cards back. Gives nothing if that takes more than `limit` states.
 */
export function canBeat(position: KlondikePosition, most: number, limit: number): boolean | undefined {
  const setup = new Setup(position, NO_PRUNING);
  const board = new Board(setup);
  const seen = new Set<string>();
  const waitingByHome = Array.from({ length: 53 }, (): [number, number, number][] => []);
  const accept = ({ firstKey, secondKey, cursor, cardsHome }: Board) => {
    const key = `${firstKey} ${secondKey} ${cursor}`;
    if (!seen.has(key)) waitingByHome[cardsHome].push([firstKey, secondKey, cursor]);
    seen.add(key);
  };
  const successors = new Successors(board, { accept });
  board.loadStart();
  accept(board);
  for (;;) {
    const home = waitingByHome.findLastIndex((waiting) => waiting.length > 0);
    if (home < 0 || home > most) return home > most;
    if (seen.size > limit) return undefined;
    board.load(...waitingByHome[home].pop()!);
    const { orderedTalon: talon, cut, passesLeft } = board;
    const nextPass = setup.limitedPasses && passesLeft === 0 ? 0 : turnedUp(talon, setup.draw);
    successors.list(withinPass(talon, cut, setup.draw) | nextPass);
  }
}
