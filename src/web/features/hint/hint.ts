import { batch, computed, effect, signal } from '@preact/signals';
import { type Outlook, outlookOf, type Plan } from '../../../advice/advice.ts';
import { planLeft } from '../../../advice/following.ts';
import { DRAW } from '../../../engine/move.ts';
import type { Position } from '../../../engine/position.ts';
import { adviceNow } from '../../core/advice.ts';
import { awaitsName, game, markAssisted, position } from '../../core/current.ts';
import { clearNotice, showNotice } from '../../core/notice.ts';
import { canOrExplain } from '../../core/permission.ts';
import { playStyle } from '../../core/play-style.ts';
import { status } from '../../core/status.ts';
import { words } from '../../core/words.ts';
import { dropAdvice } from '../../workers/adviser.ts';
import { closeSolution, followSolution, solutionHere } from './solution.ts';

export interface Hint {
  readonly position: Position;
  /** What is left of the plan. It is empty when nothing helps. */
  readonly plan: Plan;
  readonly outlook: Outlook;
  /** Of a win by this plan, where cards are hidden. */
  readonly planChance?: number;
  /** 0 for the best move. */
  readonly rank: number;
  /** For another move than the best: its chance of winning, and the best one's. */
  readonly chances?: { readonly own: number; readonly best: number };
  /** Another move was asked for, and there is none to suggest. */
  readonly isOnly?: boolean;
  /** A whole win, found with the hidden cards known. It stays up from step to step. */
  readonly isSolution?: true;
}

const advised = signal<Hint | undefined>(undefined);

export const shownHint = computed((): Hint | undefined => {
  const plan = solutionHere.value;
  if (plan === undefined) return advised.value;
  return { position: position.value, plan, outlook: 'proven-win', rank: 0, isSolution: true };
});

/** The plan last shown, kept for as long as the player follows it. */
let followed: Hint | undefined;
/** Counts the times that a hint was put away, which also calls off one that is on its way. */
let dismissals = 0;

/** It holds for as long as the plan is followed and shows nothing new. */
export function chanceOfPlanInHand(): number | undefined {
  return followed?.rank === 0 ? followed.planChance : undefined;
}

/** Shows the next step of the plan in hand or of the best new one. Asked again, it shows the next best. */
export async function showHint(): Promise<void> {
  if (!canOrExplain('hint')) return;
  if (solutionHere.value) return showNotice({ text: () => words.value.hint.solutionIsShown });
  closeSolution();
  const showing = advised.value;
  const dismissalsBefore = dismissals;
  clearNotice();
  const hint = showing === undefined && followed !== undefined ? followed : await hintAfter(showing);
  if (hint === undefined || dismissals !== dismissalsBefore) return;
  advised.value = hint;
  followed = { ...hint, isOnly: false };
  if (hint.plan.length > 0) markAssisted();
}

export function showSolution(plan: Plan): void {
  batch(() => {
    hideHint();
    followSolution(plan);
  });
}

async function hintAfter(showing: Hint | undefined): Promise<Hint | undefined> {
  const asked = position.value;
  const advice = await adviceNow(showing === undefined ? 'best' : 'whole');
  if (advice === 'failed') showNotice({ text: () => words.value.hint.failed });
  if (typeof advice === 'string' || asked !== position.value) return undefined;
  if (status.value === 'stuck') return { position: asked, plan: [], outlook: 'proven-loss', rank: 0 };
  const { plans, winChance, otherChances } = advice;
  const outlook = outlookOf(advice);
  const shown = plans.findIndex(([step]) => step!.moves.join() === showing?.plan[0]?.moves.join());
  const rank = (shown + 1) % Math.max(1, plans.length);
  const own = otherChances[rank - 1];
  // A lost game has no chances to compare, and a search that gave up has only guessed.
  const isKnown = own !== undefined && (outlook === 'hidden' || outlook === 'proven-win');
  const chances = isKnown ? { own, best: winChance } : undefined;
  const isOnly = shown === 0 && plans.length === 1;
  const planChance = outlook === 'hidden' ? (own ?? winChance) : undefined;
  return { position: asked, plan: plans[rank] ?? [], outlook, planChance, rank, chances, isOnly };
}

export function hideHint(): void {
  dismissals++;
  // A second choice is not a hint to come back to.
  if (followed?.rank !== 0) followed = undefined;
  advised.value = undefined;
  closeSolution();
}

/** A hint stays up through the turns of its step, counting them down. Any other change takes it away. */
export function followHints(): void {
  playStyle.subscribe(() => {
    dismissals++;
    followed = advised.value = undefined;
  });
  // The search for a stuck game goes further than a hint's, and can overtake a plan.
  status.subscribe((now) => {
    if (now === 'stuck') followed = advised.value = undefined;
  });
  effect(() => {
    const now = position.value;
    const before = followed;
    followed = before && !awaitsName.peek() ? afterNextMove(before, now) : undefined;
    const isSameStep = advised.peek() !== undefined && followed?.plan.length === before?.plan.length;
    advised.value = isSameStep ? followed : undefined;
    return dropAdvice;
  });
}

function afterNextMove(hint: Hint, now: Position): Hint | undefined {
  const plan = planLeft(game.peek(), hint.plan, hint.position, now);
  // A turn of the stock may show a card that changes the chance.
  const planChance = hint.plan[0]?.moves[0] === DRAW ? undefined : hint.planChance;
  return plan.length > 0 ? { position: now, plan, outlook: hint.outlook, planChance, rank: 0 } : undefined;
}

/**
 * The worker is fetched and warmed once a person is there, so that neither the first load nor the first hint waits.
 * Someone who has asked the browser to save data waits instead.
 */
export function prepareHints(): void {
  if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData) return;
  const listening = new AbortController();
  const prepare = (): void => {
    listening.abort();
    setTimeout(() => void adviceNow());
  };
  for (const type of ['pointermove', 'pointerdown', 'keydown']) {
    addEventListener(type, prepare, { signal: listening.signal });
  }
}
