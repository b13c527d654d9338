import { computed } from '@preact/signals';
import { closeDialog, leaveInnerPage, openDialog } from '../core/dialog.ts';
import { isAside } from '../core/opening.ts';
import { gameToReturnTo, returnToOwnGame } from '../features/new-game/dealing.ts';
import { isFollowing, stopFollowing } from '../features/my-game/guide.ts';
import { closeReview, reviewed } from '../features/review/review.ts';
import { closeVerdict, isVerdictOpen } from '../features/verdict/verdict.ts';
import { isOnSpareEntry, writeEntry } from '../storage/tab.ts';

/** What closes the topmost thing that lies over the player's own game. */
const closeTopmost = computed(() => {
  if (openDialog.value !== undefined) return leaveInnerPage.value ?? closeDialog;
  if (reviewed.value !== undefined) return closeReview;
  if (isVerdictOpen.value) return closeVerdict;
  if (isFollowing.value) return stopFollowing;
  return isAside.value && gameToReturnTo() ? returnToOwnGame : undefined;
});

/**
 * Back closes one thing at a time. The spare entry stays when they are closed in another way, since taking it off
 * takes time and could cut short the player's next step. Back then passes over it.
 */
export function followBackButton(): void {
  // A lesson that the page opens with came by a link, and Back from there belongs to the page with the link.
  let hasStarted = false;
  closeTopmost.subscribe((close) => hasStarted && close && writeEntry({ isSpare: true }));
  hasStarted = true;
  addEventListener('popstate', () => {
    writeEntry();
    if (isOnSpareEntry()) return;
    if (closeTopmost.value) closeTopmost.value();
    else history.back();
  });
  // The guide is opened from the menu, and Back from there should show the table.
  addEventListener('pagehide', () => openDialog.value === 'menu' && closeDialog());
}
