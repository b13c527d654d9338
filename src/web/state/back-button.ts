import { effect } from '@preact/signals';
import { closeDialog, openDialog } from './dialog.ts';
import { closeReview, reviewed } from './review.ts';
import { isOnSpareEntry, writeEntry } from './tab.ts';

/**
 * Back closes a dialog, or else the review. The spare entry stays when they are closed in another way, since taking
 * it off takes time and could cut short the player's next step. Back then passes over it.
 */
export function followBackButton(): void {
  effect(() => {
    if (openDialog.value !== undefined || reviewed.value !== undefined) writeEntry({ isSpare: true });
  });
  addEventListener('popstate', () => {
    writeEntry();
    if (isOnSpareEntry()) return;
    if (openDialog.value !== undefined) closeDialog();
    else if (reviewed.value !== undefined) closeReview();
    else history.back();
  });
  // The guide is opened from the menu, and Back from there should show the table.
  addEventListener('pagehide', () => openDialog.value === 'menu' && closeDialog());
}
