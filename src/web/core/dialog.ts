import { signal } from '@preact/signals';

/** `rules` is the new-game dialog with its rules unfolded. */
export type DialogName =
  | 'new-game'
  | 'rules'
  | 'menu'
  | 'daily'
  | 'learn'
  | 'settings'
  | 'statistics'
  | 'own-cards'
  | 'position-editor'
  | 'share'
  | 'backup'
  | 'looks'
  | 'moves';

export const openDialog = signal<DialogName | undefined>(undefined);

export function closeDialog(): void {
  // Closing the element first hands the focus back to where it was.
  document.querySelector('dialog')?.close();
  openDialog.value = undefined;
}
