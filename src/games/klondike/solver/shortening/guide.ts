import type { Board } from '../board.ts';
import type { Setup } from '../setup.ts';
import { hashOf } from './arrivals.ts';
import { PricedBoard } from './priced-board.ts';

interface Waypoint {
  readonly firstKey: number;
  readonly secondKey: number;
  readonly cursor: number;
  readonly step: number;
  fewestMoves: number;
}

/** The boards along a known win. A board that the win visits twice keeps its later step, which cuts out the loop. */
export class Guide {
  readonly #waypoints = new Map<number, Waypoint>();

  constructor(setup: Setup, steps: readonly number[]) {
    const priced = new PricedBoard(setup);
    priced.loadStart();
    for (const step of steps) {
      const { firstKey, secondKey, cursor } = priced.board;
      this.#waypoints.set(hashOf(priced.board) >> 1, {
        firstKey,
        secondKey,
        cursor,
        step,
        fewestMoves: Infinity,
      });
      priced.make(step);
    }
  }

  /** The win's next step, if the board lies on it and has not been reached as fast before. */
  stepFrom(board: Board, moves: number): number | undefined {
    const waypoint = this.#waypoints.get(hashOf(board) >> 1);
    if (waypoint === undefined || waypoint.fewestMoves <= moves) return undefined;
    const { firstKey, secondKey, cursor } = waypoint;
    if (firstKey !== board.firstKey || secondKey !== board.secondKey || cursor !== board.cursor)
      return undefined;
    waypoint.fewestMoves = moves;
    return waypoint.step;
  }
}
