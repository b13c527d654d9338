import { countBits } from '../../../solver/bits.ts';
import { Visited } from '../../../solver/visited.ts';
import {
  type Board,
  firstOf,
  isWithinTalon,
  MOST_REMOVALS,
  PASS,
  type Removal,
  type State,
  timeAfter,
} from './board.ts';
import { Families } from './families.ts';

const SLICE = 128;
/** The moves that a card in the pyramid is expected to cost. */
const MOVES_PER_CARD = 2;

interface Node extends State {
  /** Turns and pairs so far. Kings are left out, since nearly every line takes the same ones. */
  readonly moves: number;
  readonly promise: number;
  readonly taken: Removal;
  readonly parent?: Node;
}

export interface Beam {
  readonly width: number;
  /** Whether to drop states that are proven lost. Without it, the line is the one that clears most of the pyramid. */
  readonly mustWin: boolean;
  /** A line whose states always stay in the beam, so that the result is no worse. */
  readonly guide?: readonly Removal[];
}

/** Looks for a short line, one pair at a time, keeping only the states that have come furthest for their moves. */
export function* beamLine(board: Board, { width, mustWin, guide = [] }: Beam): Generator<void, Removal[]> {
  const families = new Families(board);
  const removals = new Int32Array(MOST_REMOVALS);
  let best: Node = { ...board.start, moves: 0, promise: 0, taken: 0 };
  let guided = best;
  let layer = [best];
  for (let depth = 0; layer.length > 0; depth++) {
    const places = new Visited(1);
    const next: Node[] = [];
    for (const [index, node] of layer.entries()) {
      if (index % SLICE === 0) yield;
      if (isBetter(board, node, best)) best = node;
      if (board.isWon(best.pyramid, best.talon) && node.moves + countBits(node.pyramid) / 4 >= best.moves)
        continue;
      while (places.isCrowded) yield* places.grow();
      const end = board.listRemovals(node.pyramid, node.talon, node.time, removals, 0);
      for (let at = 0; at < end; at++) {
        const child = childOf(board, node, removals[at]!);
        if (mustWin && !families.canGo(firstOf(child.taken), child.pyramid, child.talon)) continue;
        const note = places.find(child.pyramid, child.talon);
        if (places.isNew) places.words[note] = next.push(child) - 1;
        else if (child.moves < next[places.words[note]!]!.moves) next[places.words[note]!] = child;
      }
    }
    layer = mostPromising(next, width);
    if (depth < guide.length) layer.push((guided = childOf(board, guided, guide[depth]!)));
  }
  const line: Removal[] = [];
  for (let node = best; node.parent !== undefined; node = node.parent) line.unshift(node.taken);
  return line;
}

function childOf(board: Board, parent: Node, taken: Removal): Node {
  const { pyramid, talon, time } = board.after(parent, taken);
  const moves = parent.moves + turnsBefore(parent, taken) + 1;
  return { pyramid, talon, time, moves, promise: moves + MOVES_PER_CARD * countBits(pyramid), taken, parent };
}

function turnsBefore({ talon, time }: State, taken: Removal): number {
  const passes = Math.floor(timeAfter(taken) / PASS) - Math.floor(time / PASS);
  const turns = timeAfter(taken) - time + passes * (countBits(talon) + 1 - PASS);
  return Math.max(0, turns + (isWithinTalon(taken) ? 1 : 0));
}

function isBetter(board: Board, node: Node, best: Node): boolean {
  const cardsLeft = ({ pyramid, talon }: Node): number =>
    countBits(pyramid) + (board.mustClearTalon ? countBits(talon) : 0);
  return (cardsLeft(node) - cardsLeft(best) || node.moves - best.moves) < 0;
}

/** Sorts by counting, since promises are small whole numbers. */
function mostPromising(nodes: readonly Node[], width: number): Node[] {
  const byPromise: Node[][] = [];
  for (const node of nodes) (byPromise[node.promise] ??= []).push(node);
  return byPromise.flat().slice(0, width);
}
