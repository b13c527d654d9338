// Whether a position that can be won holds a fair trap: a move that tempts, loses, and can be seen to.
import { type CardMove, DRAW, type Move } from '../../../engine/move.ts';
import { withoutPauses } from '../../../solver/slices.ts';
import { goesHome, turningMoves, wastePlays } from '../advice/observations.ts';
import type { MistakeCause } from '../codes.ts';
import { whyIllegal } from '../legality.ts';
import { playLegal } from '../play.ts';
import type { KlondikePosition } from '../position.ts';
import { safeMove } from '../safe.ts';
import { appealOf } from './appeal.ts';
import { blames, blockageAfter } from './blockage.ts';
import { type Spot, turnings } from './maze.ts';
import { isWinnable } from './verdicts.ts';
import { bearsOut, themeOf } from './themes.ts';

/** A trap that leaves more to try is not plain to see through. */
const MOST_SPOTS_IN_TRAP = 1000;
/** In the units of `appealOf`. */
const LEAST_APPEAL = 2;
/**
 * It is no puzzle if a move that looks better than the trap simply wins. These themes are about just that choice,
 * so there the move may look a little better.
 */
const LEEWAY: Partial<Record<MistakeCause, number>> = { 'turn-early': 0.35, 'king-ready': 0.35 };

export interface Snare {
  /** Of the stock, to bring the tempting card up. They have been made in `position`. */
  readonly turns: number;
  readonly position: KlondikePosition;
  readonly spot: Spot;
  readonly trap: Move;
}

export function snareAt(
  reached: KlondikePosition,
  reachedSpot: Spot,
  isWanted: (theme: string) => boolean,
): Snare | undefined {
  const tried = new Set<Move>();
  for (const [turns, position] of turnings(reached).entries()) {
    const spot = reachedSpot.spotOf(position);
    if (safeMove(position) !== undefined || !isWinnable(spot)) break;
    for (const trap of trapsAt(
      position,
      spot,
      (move) => !tried.has(move) && isWanted(themeOf(position, move)),
    )) {
      if (isPlainToSee(position, trap, spot)) return { turns, position, spot, trap };
      tried.add(trap);
    }
  }
  return undefined;
}

function trapsAt(position: KlondikePosition, spot: Spot, isWanted: (move: Move) => boolean): Move[] {
  const turned = turnings(position);
  const loses = (after: KlondikePosition): boolean => isWinnable(spot.spotOf(after)) === false;
  // Idle turning must cost nothing, unless that is the very point.
  if (loses(turned.at(-1)!)) return isWanted(DRAW) && luresOn(turned) && loses(turned[1]!) ? [DRAW] : [];
  const steps = spot.steps.map((step) => ({ step, appeal: appealOf(position, step.move) }));
  const isOutshone = (move: Move, own: number): boolean => {
    const bar = own + (LEEWAY[themeOf(position, move)] ?? 0);
    return steps.some(({ step, appeal }) => appeal > bar && isWinnable(step.to) !== false);
  };
  return steps
    .filter(
      ({ step, appeal }) => appeal >= LEAST_APPEAL && !whyIllegal(position, step.move) && isWanted(step.move),
    )
    .filter(({ step, appeal }) => isWinnable(step.to) === false && !isOutshone(step.move, appeal))
    .map(({ step }) => step.move);
}

/** Nobody turns past a card that plainly helps. This one only fits, and the next can go home. */
function luresOn([now, next]: readonly KlondikePosition[]): boolean {
  const plays = wastePlays(now!);
  const looksIdle = (move: CardMove): boolean =>
    !goesHome(move) && turningMoves(playLegal(now!, move)).length <= turningMoves(now!).length;
  return (
    plays.length > 0 &&
    plays.every((move) => looksIdle(move)) &&
    wastePlays(next!).some((move) => goesHome(move))
  );
}

function isPlainToSee(position: KlondikePosition, trap: Move, spot: Spot): boolean {
  const lost = spot.spotOf(playLegal(position, trap));
  const blockage = withoutPauses(blockageAfter(position, trap, lost, MOST_SPOTS_IN_TRAP));
  return (
    blockage !== undefined &&
    blames(blockage, position, trap) &&
    bearsOut(themeOf(position, trap), blockage, position)
  );
}
