import { effect, signal } from '@preact/signals';
import { adviceNow } from '../../core/advice.ts';
import { awaitsName, gameId, position } from '../../core/current.ts';
import { playStyle } from '../../core/play-style.ts';
import { setting } from '../../storage/settings.ts';
import { chanceOfPlanInHand } from '../hint/hint.ts';

/** The last estimate in this game. It stands while the next is made, so that the figure does not flicker. */
export const winChance = signal<number | undefined>(undefined);

export function watchChance(): void {
  const isShown = setting('showChance');
  for (const change of [gameId, isShown]) change.subscribe(() => (winChance.value = undefined));
  effect(() => {
    if (!isShown.value || awaitsName.value) return undefined;
    const [asked, style] = [position.value, playStyle.value];
    const estimate = async (): Promise<void> => {
      // A fresh look in the middle of a plan may find another, and the figure would jump with no card turned.
      const planned = chanceOfPlanInHand();
      if (planned !== undefined) {
        winChance.value = planned;
        return;
      }
      const advice = await adviceNow();
      if (advice !== 'dropped' && asked === position.value && style === playStyle.value)
        winChance.value =
          advice === 'failed' || advice.prospect === 'no-win-found' ? undefined : advice.winChance;
    };
    // In a later task, once the move is drawn and the last position's advice has been dropped.
    const timer = setTimeout(() => void estimate());
    return () => clearTimeout(timer);
  });
}
