// Picks the way of choosing that suits what is known: the solver, the first pass, or plans with the stock seen.
import { MOST_PLANS, type PlayOptions, type Prospect } from '../../../advice/advice.ts';
import { searchShortWin } from '../../../advice/known-cards.ts';
import type { Move } from '../../../engine/move.ts';
import { budgetOf } from '../../../solver/options.ts';
import { playLegal } from '../play.ts';
import { solver } from '../solver/solver.ts';
import { type KlondikeView, unseenCards, viewOf } from '../view.ts';
import { chooseBlind } from './blind-choice.ts';
import { EFFORT } from './efforts.ts';
import { chooseInFirstPass } from './first-pass.ts';
import { keepsWin, searchCashIn } from './known-lines.ts';
import { chooseNaturally } from './natural/choice.ts';
import { chooseAsCardsCome } from './natural/first-pass.ts';
import { type Option, type Thinking, thinkingOn } from './thinking.ts';

export interface Proposal {
  /** The best first. */
  readonly options: Option[];
  readonly prospect: Prospect;
  /** Whether the best came from the solver, which may well choose another line after a turn of the stock. */
  readonly isSolved: boolean;
}

/** The last unseen card can only be the one that is missing. */
export function knowsAll(view: KlondikeView): boolean {
  return unseenCards(view).length <= 1;
}

export function isInFreeLook({ rules, stock }: KlondikeView): boolean {
  return rules.passes === 'unlimited' && stock.includes(null);
}

export function* propose(thinking: Thinking): Generator<unknown, Proposal> {
  const { view, imagined, effort, wantsOthers } = thinking;
  let prospect: Prospect = 'hidden';
  if (knowsAll(view)) {
    const decision = yield* searchShortWin(solver, imagined, budgetOf(effort.states), effort.beamWidth);
    if (decision.verdict === 'winnable') {
      const best = { moves: untilShown(thinking, decision.moves), win: 1 };
      const others = wantsOthers ? yield* otherWins(thinking) : [];
      return { options: [best, ...others], prospect: 'proven-win', isSolved: true };
    }
    prospect = decision.verdict === 'unwinnable' ? 'proven-loss' : 'no-win-found';
  }
  const options = yield* choose(thinking);
  const knowsWhatPays = view.rules.openCards && view.rules.scoring === 'vegas';
  const moves = options.length === 0 || knowsWhatPays ? yield* searchCashIn(thinking) : undefined;
  return moves === undefined
    ? { options, prospect, isSolved: false }
    : { options: [{ moves, win: options[0]?.win ?? 0 }, ...options], prospect, isSolved: true };
}

export function choose(thinking: Thinking): Generator<unknown, Option[]> {
  const { view, manner } = thinking;
  if (isInFreeLook(view)) return manner ? chooseAsCardsCome(thinking, manner) : chooseInFirstPass(thinking);
  return manner ? chooseNaturally(thinking, manner) : chooseBlind(thinking);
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

function* otherWins(thinking: Thinking): Generator<unknown, Option[]> {
  const options = yield* chooseBlind({ ...thinking, effort: EFFORT.quick });
  const wins: Option[] = [];
  for (const { moves } of options.slice(1, 1 + MOST_PLANS)) {
    if (moves.length > 0 && (yield* keepsWin(thinking.imagined, moves))) wins.push({ moves, win: 1 });
  }
  return wins;
}

/** A move that shows nothing is as good as the best plan that can follow it. */
export function* lineAfter(
  { view, imagined, network }: Thinking,
  asked: PlayOptions,
  move: Move,
): Generator<unknown, Move[]> {
  const next = viewOf(playLegal(imagined, move));
  if (isInFreeLook(view) || unseenCards(next).length < unseenCards(view).length) return [move];
  const [best] = yield* choose(thinkingOn(next, network, { ...asked, effort: 'quick' }));
  return [move, ...(best?.moves ?? [])];
}
