// "Can it be won?" Everything here looks at the hidden cards, and so marks the game as assisted.
import { computed, effect, signal } from '@preact/signals';
import type { Fate } from '../../../advice/fate.ts';
import type { Position } from '../../../engine/position.ts';
import type { Verdict } from '../../../solver/outcome.ts';
import { isPartlyUnknown, markAssisted, namedCards, position, session, task } from '../../core/current.ts';
import { clearNotice, showNotice } from '../../core/notice.ts';
import { canOrExplain } from '../../core/permission.ts';
import { words } from '../../core/words.ts';
import { settings } from '../../storage/settings.ts';
import { remember, remembered } from '../../storage/tab.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';
import { hideHint, showSolution } from '../hint/hint.ts';
import { solutionHere } from '../hint/solution.ts';
import { showGuide, stopFollowing } from '../my-game/guide.ts';

const solver = new BackgroundWorker();

/** `failed` means that the solver could not be run at all. */
export type Finding<Value> = Value | 'failed';

const askedAbout = signal<Position | undefined>(undefined);
const found = signal<{ position: Position; verdict: Finding<Verdict>; fate?: Finding<Fate> } | undefined>(
  undefined,
);
const tries = signal(0);
const proven = new WeakMap<Position, Verdict>();

export const isVerdictOpen = computed(() => askedAbout.value === position.value);
const isWanted = computed(
  () => (isVerdictOpen.value || settings.value.liveVerdict) && !isPartlyUnknown.value,
);
const current = computed(() =>
  isWanted.value && found.value?.position === position.value ? found.value : undefined,
);

/** There is none while the search goes on. */
export const verdict = computed(() => current.value?.verdict);
/** After a no, once it is known how far back the game could be won. */
export const fate = computed(() => current.value?.fate);

export function askVerdict(): void {
  if (!canOrExplain('verdict')) return;
  hideHint();
  clearNotice();
  if (namedCards.value) return showGuide('answer');
  stopFollowing();
  if (verdict.value === 'failed') askAgain();
  askedAbout.value = position.value;
}

export function askAgain(): void {
  found.value = undefined;
  tries.value++;
}

export function closeVerdict(): void {
  askedAbout.value = undefined;
}

export function watchVerdict(): void {
  effect(() => {
    if (!isWanted.value) return undefined;
    // The count of tries is read only so that a new one runs this again.
    const [asked, wantsWayBack] = [position.value, isVerdictOpen.value, tries.value];
    const timer = setTimeout(() => void search(asked, wantsWayBack));
    return () => {
      clearTimeout(timer);
      solver.drop();
    };
  });
}

async function search(asked: Position, wantsWayBack: boolean): Promise<void> {
  const { positions } = session.value;
  const isLost = positions.some((earlier) => proven.get(earlier) === 'unwinnable');
  const answer = isLost ? 'unwinnable' : (proven.get(asked) ?? (await solver.ask('verdict', asked)));
  if (answer === 'dropped') return;
  // The answer is the help, so a solver that could not be run costs the player nothing.
  // In practice every move is judged anyway.
  if (answer !== 'failed' && asked === position.value && !task.value) markAssisted();
  found.value = { position: asked, verdict: answer };
  if (answer === 'winnable' || answer === 'unwinnable') proven.set(asked, answer);
  if (answer !== 'unwinnable' || !wantsWayBack) return;
  const way = await solver.ask('fate', positions);
  if (way === 'dropped') return;
  found.value = { ...found.value, fate: way };
}

/** Tells whether the solution is now on show. */
export async function revealSolution(worker = solver): Promise<boolean> {
  const asked = position.value;
  const plan = await worker.ask('solution', asked);
  if (plan === 'dropped' || asked !== position.value) return false;
  if (plan === 'failed' || plan.length === 0) {
    showNotice({ text: () => words.value.hint.failed });
    return false;
  }
  closeVerdict();
  markAssisted();
  showSolution(plan);
  return true;
}

/** A solution that was on show before a reload is found again. */
export function keepSolutionThroughReload(): void {
  // It has a worker of its own, or the verdict's light would drop the question.
  if (remembered().showsSolution) void revealSolution(new BackgroundWorker());
  computed(() => solutionHere.value !== undefined).subscribe((showsSolution) => remember({ showsSolution }));
}
