import type { Choice } from '../../../advice/findings.ts';
import { gapBetween, meanOf } from '../../../advice/ranking.ts';
import { DRAW, type Move, movedCard } from '../../../engine/move.ts';
import { legalMoves } from '../legality.ts';
import { type KlondikePosition, placeOf } from '../position.ts';
import { isSafeHome, wasteTopShiftsNothing } from '../safe.ts';
import type { KlondikeView } from '../view.ts';
import type { Network } from '../../../advice/network/network.ts';
import { goesHome, isHarmless } from './observations.ts';
import { isForGood } from './plan.ts';
import { choose, isInFreeLook, lineAfter } from './proposal.ts';
import { thinkingOn } from './thinking.ts';
import { Trials } from './trials.ts';

const GUESSES_BETWEEN_LOOKS = 8;
const MOST_GUESSES = 32;
/** A gap whose standard error is below this needs no more guesses. */
const FINE_ENOUGH = 0.01;

/** Tries the move beside the expert's plan on the same guesses. There is nothing to weigh in a forced or an idle move. */
export function* weigh(
  view: KlondikeView,
  move: Move,
  network: Network,
): Generator<unknown, Choice | undefined> {
  const thinking = thinkingOn(view, network, {});
  if (isIdle(thinking.imagined, move) || legalMoves(thinking.imagined).length < 2) return undefined;
  // No move is better than a free look through the stock, which is what a trial does after an empty line.
  const [best] = isInFreeLook(view) ? [{ moves: [], win: 0 }] : yield* choose(thinking);
  if (best === undefined) return undefined;
  if (best.moves[0] === move) return { chance: best.win, cost: 0 };
  const played = yield* lineAfter(thinking, {}, move);
  if (played.join() === best.moves.join()) return { chance: best.win, cost: 0 };

  const trials = new Trials(view, network, [best.moves, played], {});
  for (let guesses = GUESSES_BETWEEN_LOOKS; ; guesses += GUESSES_BETWEEN_LOOKS) {
    yield* trials.runTo(guesses);
    const { gap: cost, error } = gapBetween(trials.wins[0]!, trials.wins[1]!);
    if (error > FINE_ENOUGH && guesses < MOST_GUESSES) continue;
    // Vegas pays for cards home, and a move may rightly trade a win for them.
    const paysOff = view.rules.scoring === 'vegas' && gapBetween(trials.homes[0]!, trials.homes[1]!).gap <= 0;
    const isExcused = cost > 0 && (paysOff || (yield* isNaturalHint(view, move, network)));
    return { chance: meanOf(trials.wins[0]!), cost: isExcused ? 0 : cost };
  }
}

/** The natural style gives up some chance on purpose, and nobody should be marked down for taking a hint. */
function* isNaturalHint(view: KlondikeView, move: Move, network: Network): Generator<unknown, boolean> {
  const [hinted] = yield* choose(thinkingOn(view, network, { style: 'natural', wantsChance: false }));
  return hinted?.moves[0] === move;
}

/** A harmless turn, a safe card, or a move that can be made back. */
function isIdle(position: KlondikePosition, move: Move): boolean {
  if (move === DRAW) return isHarmless(position, move);
  if (!goesHome(move)) return !isForGood(position, move);
  const shiftsStock = placeOf(position, movedCard(move)).pile === 'waste' && !wasteTopShiftsNothing(position);
  return isSafeHome(position, movedCard(move)) && !shiftsStock;
}
