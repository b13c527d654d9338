import {
  type Advice,
  type AdviceOptions,
  MOST_PLANS,
  type Plan,
  type Prospect,
} from '../../../advice/advice.ts';
import { provenLoss, provenWin, searchShortWin } from '../../../advice/known-cards.ts';
import { Random } from '../../../cards/random.ts';
import type { Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import { playLegal } from '../play.ts';
import { isWon } from '../position.ts';
import { solver } from '../solver/solver.ts';
import { imagine, type KlondikeView, unseenCards, viewOf } from '../view.ts';
import { chooseBlind } from './blind-choice.ts';
import { chanceOf } from './chance.ts';
import { EFFORT } from './efforts.ts';
import { chooseInFirstPass } from './first-pass.ts';
import type { Network } from './judge/network.ts';
import { keepsWin, searchCashIn } from './known-lines.ts';
import { planOf } from './plan.ts';
import type { Choice, Thinking } from './thinking.ts';

/** What to play, from the view alone. `network` is the one for the view's rules. Yields between slices of work. */
export function* advise(
  view: KlondikeView,
  network: Network,
  { effort = 'quick', seed = 0, wantsOthers = false }: AdviceOptions = {},
): Generator<unknown, Advice> {
  const imagined = imagine(view);
  if (isWon(imagined)) return provenWin([]);
  const thinking = { view, imagined, network, effort: EFFORT[effort], random: new Random(seed) };
  const plansOf = (lines: Move[][]): Plan[] =>
    withDistinctStarts(
      (wantsOthers ? lines : lines.slice(0, 1)).map((line, rank) => planOf(imagined, line, rank === 0)),
    );

  let prospect: Prospect = 'hidden';
  // The last unseen card can only be the one that is missing.
  if (unseenCards(view).length <= 1) {
    const { states, beamWidth } = thinking.effort;
    const decision = yield* searchShortWin(solver, imagined, budgetOf(states), beamWidth);
    if (decision.verdict === 'winnable') {
      const others = wantsOthers ? yield* otherWins(thinking) : [];
      return provenWin(plansOf([untilShown(thinking, decision.moves), ...others]));
    }
    prospect = decision.verdict === 'unwinnable' ? 'proven-loss' : 'no-win-found';
  }
  const { lines, win } = yield* choose(thinking, wantsOthers);
  const plans = plansOf(lines);
  if (prospect === 'proven-loss') return provenLoss(plans);
  return { plans, winChance: chanceOf(Math.min(1, win), view.rules), otherChances: [], prospect };
}

function* choose(thinking: Thinking, wantsOthers: boolean): Generator<unknown, Choice> {
  const { rules, stock } = thinking.view;
  if (rules.passes === 'unlimited' && stock.includes(null)) return yield* chooseInFirstPass(thinking);
  const choice = yield* chooseBlind(thinking, wantsOthers);
  const knowsWhatPays = rules.openCards && rules.scoring === 'vegas';
  if (choice.lines.length > 0 && !knowsWhatPays) return choice;
  const cashIn = yield* searchCashIn(thinking);
  return cashIn === undefined ? choice : { ...choice, lines: [cashIn, ...choice.lines] };
}

/** Even a card that can be worked out is not named before it has been seen. */
function untilShown({ view, imagined }: Thinking, moves: Move[]): Move[] {
  if (unseenCards(view).length === 0) return moves;
  let position = imagined;
  const last = moves.findIndex(
    (move) => unseenCards(viewOf((position = playLegal(position, move)))).length === 0,
  );
  return moves.slice(0, last + 1);
}

function* otherWins(thinking: Thinking): Generator<unknown, Move[][]> {
  const { lines } = yield* chooseBlind({ ...thinking, effort: EFFORT.quick }, true);
  const wins: Move[][] = [];
  for (const line of lines.slice(1, 1 + MOST_PLANS)) {
    if (line.length > 0 && (yield* keepsWin(thinking.imagined, line))) wins.push(line);
  }
  return wins;
}

function withDistinctStarts(plans: Plan[]): Plan[] {
  const starts = plans.map(([first]) => first!.moves.join());
  return plans.filter((_, index) => starts.indexOf(starts[index]!) === index).slice(0, MOST_PLANS);
}
