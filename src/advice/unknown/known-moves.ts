// What can be done with the known cards alone. Such a line is legal however the others lie.
import type { Move } from '../../engine/move.ts';
import type { Pile } from '../../engine/pile.ts';
import type { Position } from '../../engine/position.ts';
import type { Referee } from '../../engine/referee.ts';
import { standInsOnShow } from '../../engine/stand-ins.ts';
import type { Imagined } from './layouts.ts';

export interface KnownLine {
  readonly moves: Move[];
  /** `card` is an unknown one that comes into view. */
  readonly endsIn: 'win' | 'card';
}

interface Node {
  readonly position: Position;
  readonly before?: readonly [node: Node, move: Move];
}

const STATES_IN_A_SLICE = 16;

/** A legal line as far as it can be followed without knowing more. Nothing, if it ends before a card or a win. */
export function knownPartOf(
  referee: Referee,
  { position: first, named }: Imagined,
  moves: readonly Move[],
): KnownLine | undefined {
  let [position, piles] = [first, referee.piles(first)];
  if (standInsOnShow(piles, named, piles).length > 0) return { moves: [], endsIn: 'card' };
  for (const [at, move] of moves.entries()) {
    const [next, before] = [referee.play(position, move), piles];
    if (!next.ok) throw new Error(`The line has ${move}, which breaks the rule ${next.error.code}`);
    [position, piles] = [next.value, referee.piles(next.value)];
    if (standInsOnShow(piles, named, before).length > 0)
      return { moves: moves.slice(0, at + 1), endsIn: 'card' };
  }
  return referee.isWon(position) ? { moves: [...moves], endsIn: 'win' } : undefined;
}

/** The shortest such line, by the plain rules. `none` proves that the game is lost, whatever lies hidden. */
export function* searchKnownLine(
  referee: Referee,
  imagined: Imagined,
  mostStates: number,
): Generator<unknown, KnownLine | 'none' | 'gave-up'> {
  const here = knownPartOf(referee, imagined, []);
  if (here !== undefined) return here;
  const queue: Node[] = [{ position: imagined.position }];
  const seen = new Set([keyOf(referee.piles(imagined.position))]);
  for (const [at, node] of queue.entries()) {
    if (queue.length > mostStates) return 'gave-up';
    const before = referee.piles(node.position);
    for (const move of referee.legalMoves(node.position)) {
      const played = referee.play(node.position, move);
      if (!played.ok) continue;
      const next: Node = { position: played.value, before: [node, move] };
      const piles = referee.piles(next.position);
      if (standInsOnShow(piles, imagined.named, before).length > 0)
        return { moves: movesTo(next), endsIn: 'card' };
      if (referee.isWon(next.position)) return { moves: movesTo(next), endsIn: 'win' };
      if (seen.size < seen.add(keyOf(piles)).size) queue.push(next);
    }
    if (at % STATES_IN_A_SLICE === 0) yield;
  }
  return 'none';
}

function movesTo(last: Node): Move[] {
  const moves: Move[] = [];
  for (let node = last; node.before; node = node.before[0]) moves.unshift(node.before[1]);
  return moves;
}

/** Columns and cells may trade places, unless a row is still to be dealt onto them. What has left counts only by its absence. */
function keyOf(piles: readonly Pile[]): string {
  const stock = piles.find((pile) => pile.kind === 'stock');
  const awaitsRow = stock !== undefined && stock.passesLeft === undefined && stock.cards.length > 0;
  const keys = piles.map((pile) => {
    if (pile.kind === 'discard' || pile.kind === 'foundation') return '';
    const isAlike = pile.kind === 'cell' || (pile.kind === 'column' && !awaitsRow);
    const cards = pile.kind === 'waste' && pile.taken ? pile.cards.slice(-1) : pile.cards;
    let key = isAlike ? pile.kind[1]! : pile.id;
    for (const lying of cards) key += lying.faceUp ? lying.key : `-${lying.key}`;
    return key;
  });
  return `${keys.toSorted().join()}${stock?.passesLeft}`;
}
