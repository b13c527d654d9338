import { type Advice, movesOfPlan, type Plan, type PlayOptions } from '../../../advice/advice.ts';
import type { Judge } from '../../../advice/adviser.ts';
import type { Mistake } from '../../../advice/findings.ts';
import { type CardMove, DRAW, type Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import type { MistakeCause } from '../codes.ts';
import { playLegal } from '../play.ts';
import { decide } from '../solver/decide.ts';
import { imagine, type KlondikeView, unseenCards, viewOf } from '../view.ts';
import { advise } from './advise.ts';
import { clearCost } from './compare.ts';
import { EFFORT } from './efforts.ts';
import type { Network } from '../../../advice/network/network.ts';
import { causeOf } from './mistake-cause.ts';
import { isHarmless, turningMoves } from './observations.ts';
import { memorisedCards } from './trials.ts';

/** A move must cost this share of the chance there was, within these bounds, to count as a mistake. */
interface Bar {
  readonly share: number;
  readonly least: number;
  readonly most: number;
}

const CLEAR: Bar = { share: 1 / 3, least: 0.02, most: 0.07 };
/** For the move that lost the game, where "bad luck" would be too kind to a move that was plainly second best. */
const NOTICEABLE: Bar = { share: 1 / 8, least: 0.005, most: 0.025 };

const REMEMBERED_VIEWS = 3;

/**
 * Judges moves on what could be seen before they were made, so the card that a move turns up counts for nothing.
 * Nor does the order of the stock: a mistake must also be one for a player who has not memorised it.
 */
export class Coach implements Judge<KlondikeView> {
  readonly #network: Network;
  readonly #style: PlayOptions['style'];
  readonly #remembered = new Map<string, Advice>();

  constructor(network: Network, style: PlayOptions['style'] = 'natural') {
    this.#network = network;
    this.#style = style;
  }

  *adviceOn(view: KlondikeView): Generator<unknown, Advice> {
    const key = JSON.stringify(view);
    const advice = this.#remembered.get(key) ?? (yield* advise(view, this.#network, { style: this.#style }));
    const [oldest] = this.#remembered.set(key, advice).keys();
    if (this.#remembered.size > REMEMBERED_VIEWS) this.#remembered.delete(oldest!);
    return advice;
  }

  *judge(view: KlondikeView, move: Move, isFatal = false): Generator<unknown, Mistake | undefined> {
    const before = imagine(view);
    if (isHarmless(before, move)) return undefined;
    const advice = yield* this.adviceOn(view);
    const [better] = advice.plans;
    const betterMove = better?.[0]!.moves[0];
    if (better === undefined || betterMove === undefined || betterMove === move) return undefined;
    // The first lesson says to turn a card before going to the stock.
    if (
      betterMove === DRAW &&
      advice.prospect === 'hidden' &&
      turningMoves(before).includes(move as CardMove)
    )
      return undefined;

    const leastCost = leastCostAt(advice, isFatal ? NOTICEABLE : CLEAR);
    const cost = yield* this.#costOf(view, move, advice, leastCost);
    if (cost === undefined) return undefined;
    const forgetful = { view, better: [betterMove], played: [move], leastCost: leastCost / 2, forgets: true };
    if (canForget(view) && (yield* clearCost(forgetful, this.#network)) === undefined) return undefined;
    return { cause: causeOf(before, move, movesOfPlan(better)), better: inAnswerTo(move, better), cost };
  }

  *tookMemory(view: KlondikeView, move: Move): Generator<unknown, boolean> {
    if (!canForget(view)) return false;
    const advice = yield* this.adviceOn(view);
    if (advice.prospect !== 'hidden') return true;
    if (advice.plans[0]?.[0]!.moves[0] === move) return false;
    return (yield* this.#costOf(view, move, advice, leastCostAt(advice, NOTICEABLE))) !== undefined;
  }

  causeOf(view: KlondikeView, move: Move, better: readonly Move[]): MistakeCause {
    return causeOf(imagine(view), move, better);
  }

  changesNothing(view: KlondikeView, move: Move): boolean {
    return move === DRAW && !view.stock.includes(null) && isHarmless(imagine(view), move);
  }

  *#costOf(
    view: KlondikeView,
    move: Move,
    advice: Advice,
    leastCost: number,
  ): Generator<unknown, number | undefined> {
    const after = playLegal(imagine(view), move);
    if (advice.prospect === 'proven-win') {
      const budget = budgetOf(EFFORT.quick.states);
      return (yield* decide(after, budget)).verdict === 'unwinnable' ? 1 : undefined;
    }
    if (advice.prospect !== 'hidden' || advice.winChance < leastCost) return undefined;

    const played = [move];
    if (unseenCards(viewOf(after)).length === unseenCards(view).length) {
      // A move that shows nothing is as good as the best that can follow it.
      const next = yield* this.adviceOn(viewOf(after));
      if (advice.winChance - next.winChance < leastCost / 2) return undefined;
      played.push(...movesOfPlan(next.plans[0] ?? []));
    }
    return yield* clearCost(
      { view, better: movesOfPlan(advice.plans[0]!), played, leastCost },
      this.#network,
    );
  }
}

function leastCostAt({ winChance }: Advice, { share, least, most }: Bar): number {
  return Math.min(most, Math.max(least, share * winChance));
}

/** One card out of sight can be worked out. */
function canForget(view: KlondikeView): boolean {
  const memorised = memorisedCards(view).length;
  return memorised > 0 && memorised + unseenCards(view).length > 1;
}

/** A turn of the stock may be explained by a card that is left alone. That is no answer to a move of another card. */
function inAnswerTo(move: Move, [step, ...later]: Plan): Plan {
  const { moves, reason } = step!;
  const isBeside = moves.at(-1) === DRAW && 'card' in reason && !move.startsWith(`${String(reason.card)}-`);
  return [isBeside ? { ...step!, reason: { code: 'turn-on' } } : step!, ...later];
}
