import { type Advice, movesOfPlan } from '../../../advice/advice.ts';
import type { Judge } from '../../../advice/adviser.ts';
import type { Mistake } from '../../../advice/findings.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import type { MistakeCause } from '../codes.ts';
import { playLegal } from '../play.ts';
import type { KlondikePosition } from '../position.ts';
import { safeMove } from '../safe.ts';
import { decide } from '../solver/decide.ts';
import { imagine, type KlondikeView, unseenCards, viewOf } from '../view.ts';
import { advise } from './advise.ts';
import { clearCost } from './compare.ts';
import { EFFORT } from './efforts.ts';
import type { Network } from './judge/network.ts';
import { causeOf } from './mistake-cause.ts';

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

/** Judges moves on what could be seen before they were made, so the card that a move turns up counts for nothing. */
export class Coach implements Judge<KlondikeView> {
  readonly #network: Network;
  readonly #remembered = new Map<string, Advice>();

  constructor(network: Network) {
    this.#network = network;
  }

  *adviceOn(view: KlondikeView): Generator<unknown, Advice> {
    const key = JSON.stringify(view);
    const advice = this.#remembered.get(key) ?? (yield* advise(view, this.#network));
    const [oldest] = this.#remembered.set(key, advice).keys();
    if (this.#remembered.size > REMEMBERED_VIEWS) this.#remembered.delete(oldest!);
    return advice;
  }

  *judge(view: KlondikeView, move: Move, isFatal = false): Generator<unknown, Mistake | undefined> {
    const before = imagine(view);
    if (isHarmless(before, move)) return undefined;
    const advice = yield* this.adviceOn(view);
    const [better] = advice.plans;
    if (better === undefined || better[0]!.moves[0] === move) return undefined;
    const cost = yield* this.#costOf(view, move, advice, isFatal ? NOTICEABLE : CLEAR);
    return cost === undefined
      ? undefined
      : { cause: causeOf(before, move, movesOfPlan(better)), better, cost };
  }

  causeOf(view: KlondikeView, move: Move, better: readonly Move[]): MistakeCause {
    return causeOf(imagine(view), move, better);
  }

  changesNothing(view: KlondikeView, move: Move): boolean {
    return move === DRAW && !view.stock.includes(null) && isHarmless(imagine(view), move);
  }

  *#costOf(view: KlondikeView, move: Move, advice: Advice, bar: Bar): Generator<unknown, number | undefined> {
    const after = playLegal(imagine(view), move);
    if (advice.prospect === 'proven-win') {
      const budget = budgetOf(EFFORT.quick.states);
      return (yield* decide(after, budget)).verdict === 'unwinnable' ? 1 : undefined;
    }
    if (advice.prospect !== 'hidden' || advice.winChance < bar.least) return undefined;

    const leastCost = Math.min(bar.most, Math.max(bar.least, bar.share * advice.winChance));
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

/** A safe card, or a turn of a stock that will come round in the same groups. */
export function isHarmless(position: KlondikePosition, move: Move): boolean {
  if (move !== DRAW) return move === safeMove(position);
  const { rules, stock, waste } = position;
  return rules.passes === 'unlimited' && (stock.length === 0 || waste.length % rules.draw === 0);
}
