// Keeps hints from circling when only the first move of each is played.
import type { Move } from '../engine/move.ts';

/** How a game's hints get about. Each must depend on the position alone, never on how it came about. */
export interface Ways<Of, Step = Move> {
  /** Leaves out what changes in a circle, such as the score. */
  keyOf(position: Of): string;
  legalMoves(position: Of): Step[];
  play(position: Of, move: Step): Of;
  /** Whether no moves can lead back from it. */
  isProgress(position: Of, move: Step): boolean;
  /** The line that a search finds. It is empty if there is none. */
  propose(position: Of): Generator<unknown, Step[]>;
  /** Where the proposals circle: a line that opens with one of these progressing moves, if any is good enough. */
  settleFor(position: Of, moves: readonly Step[]): Generator<unknown, Step[] | undefined>;
}

const MOST_MOVES_TO_PROGRESS = 30;
const MOST_POSITIONS = 3000;

/**
 * A search that starts anew after each move can change its mind for ever. So its proposals are followed a move at a
 * time until one makes progress, and any later hint on that walk gives the rest of it. Where the walk circles, the
 * hint is the shortest way to progress, which only gets shorter. The line is empty if nothing is proposed.
 */
export function* leadingOn<Of>(start: Of, ways: Ways<Of>): Generator<unknown, Move[]> {
  const proposed = yield* ways.propose(start);
  if (proposed.length === 0) return proposed;
  return (yield* walkFrom(start, proposed, ways)) ?? (yield* shortestWayOn(start, ways)) ?? proposed;
}

/** The proposals' first moves as far as progress, and then the last proposal. Nothing if they circle or run dry. */
export function* walkFrom<Of, Step>(
  start: Of,
  proposed: Step[],
  ways: Omit<Ways<Of, Step>, 'legalMoves' | 'settleFor'>,
): Generator<unknown, Step[] | undefined> {
  const [walked, met] = [new Array<Step>(), new Set([ways.keyOf(start)])];
  let [position, line] = [start, proposed];
  while (line.length > 0 && walked.length < MOST_MOVES_TO_PROGRESS) {
    if (ways.isProgress(position, line[0]!)) return [...walked, ...line];
    walked.push(line[0]!);
    position = ways.play(position, line[0]!);
    if (met.has(ways.keyOf(position))) return undefined;
    met.add(ways.keyOf(position));
    line = yield* ways.propose(position);
  }
  return undefined;
}

/** The limit is checked between whole layers, so a search from one move further on never gives up sooner. */
function* shortestWayOn<Of>(start: Of, ways: Ways<Of>): Generator<unknown, Move[] | undefined> {
  const met = new Set([ways.keyOf(start)]);
  let layer = [{ position: start, line: new Array<Move>() }];
  while (layer.length > 0 && met.size <= MOST_POSITIONS) {
    const next: typeof layer = [];
    for (const { position, line } of layer) {
      const moves = ways.legalMoves(position);
      const progressing = moves.filter((move) => ways.isProgress(position, move));
      const ending = progressing.length > 0 ? yield* ways.settleFor(position, progressing) : undefined;
      if (ending !== undefined) return [...line, ...ending];
      for (const move of moves.filter((each) => !progressing.includes(each))) {
        const after = ways.play(position, move);
        const key = ways.keyOf(after);
        if (!met.has(key)) next.push({ position: after, line: [...line, move] });
        met.add(key);
      }
      yield;
    }
    layer = next;
  }
  return undefined;
}
