import {
  type Advice,
  type AdviceOptions,
  MOST_PLANS,
  movesOfPlan,
  type Plan,
} from '../../../advice/advice.ts';
import { provenLoss, provenWin } from '../../../advice/known-cards.ts';
import { isClearlyBehind, meanOf } from '../../../advice/ranking.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import { isWon } from '../position.ts';
import type { KlondikeView } from '../view.ts';
import { chanceBeside, chanceOf } from './chance.ts';
import type { Network } from '../../../advice/network/network.ts';
import { onwardLine } from './onward.ts';
import { planOf } from './plan.ts';
import { lineAfter, propose } from './proposal.ts';
import { type Thinking, thinkingOn } from './thinking.ts';
import { ALL_GUESSES, Trials } from './trials.ts';

const GUESSES_FOR_OTHERS = 24;
/** A smaller gap may be gone after all the guesses, and the ranking would then call the moves equal. */
const NARROW_GAP = 0.1;

/** What to play, from the view alone. `network` is the one for the view's rules. Yields between slices of work. */
export function* advise(
  view: KlondikeView,
  network: Network,
  asked: AdviceOptions = {},
  report?: (best: Advice) => void,
): Generator<unknown, Advice> {
  const thinking = thinkingOn(view, network, asked);
  const { imagined, wantsOthers } = thinking;
  if (isWon(imagined)) return provenWin([]);
  const proposal = yield* propose(thinking);
  const {
    options: [best, ...others],
    prospect,
  } = proposal;
  const lines = best === undefined ? [] : [yield* onwardLine(thinking, proposal, asked)];
  if (wantsOthers) lines.push(...others.map(({ moves }) => moves));
  const plans = withDistinctStarts(lines.map((line, rank) => planOf(imagined, line, rank === 0)));
  if (prospect === 'proven-win') return provenWin(plans);
  if (prospect === 'proven-loss') return provenLoss(plans);
  const winChance = chanceOf(Math.min(1, best?.win ?? 0), view.rules);
  report?.({ plans: plans.slice(0, 1), winChance, otherChances: [], prospect });
  const otherChances = yield* chancesOfOthers(thinking, plans, winChance, asked);
  const order = [...otherChances.keys()].toSorted((one, other) => otherChances[other]! - otherChances[one]!);
  return {
    plans: [...plans.slice(0, 1), ...order.map((index) => plans[index + 1]!)],
    winChance,
    otherChances: order.map((index) => otherChances[index]!),
    prospect,
  };
}

/** The lines and the guesses are the ranking's own. A plan that opens with turning is taken whole. */
function* chancesOfOthers(
  thinking: Thinking,
  plans: Plan[],
  winChance: number,
  asked: AdviceOptions,
): Generator<unknown, number[]> {
  if (plans.length < 2) return [];
  const lines: Move[][] = [];
  for (const moves of plans.map((plan) => movesOfPlan(plan))) {
    lines.push(
      lines.length === 0 || moves[0] === DRAW ? moves : yield* lineAfter(thinking, asked, moves[0]!),
    );
  }
  const trials = new Trials(thinking.view, thinking.network, lines, { seed: asked.seed });
  yield* trials.runTo(GUESSES_FOR_OTHERS);
  const [best, ...others] = trials.wins;
  const isNarrowlyBehind = (wins: number[]): boolean =>
    isClearlyBehind(wins, best!) && meanOf(best!) - meanOf(wins) < NARROW_GAP;
  if (others.some((wins) => isNarrowlyBehind(wins))) yield* trials.runTo(ALL_GUESSES);
  return others.map((wins) => {
    const chance = chanceBeside(meanOf(wins), meanOf(best!), winChance);
    // The ranking asks the same twice: of the trials, and of the figures that it shows.
    return isClearlyBehind(wins, best!) && isClearlyBehind([chance], [winChance]) ? chance : winChance;
  });
}

function withDistinctStarts(plans: Plan[]): Plan[] {
  const starts = plans.map(([first]) => first!.moves.join());
  return plans.filter((_, index) => starts.indexOf(starts[index]!) === index).slice(0, MOST_PLANS);
}
