import { signal } from '@preact/signals';

/** `rules` is the new-game dialog on its page of rules. */
export type DialogName =
  | 'new-game'
  | 'rules'
  | 'menu'
  | 'daily'
  | 'learn'
  | 'puzzles'
  | 'settings'
  | 'statistics'
  | 'my-game'
  | 'step-list'
  | 'position-editor'
  | 'share'
  | 'backup'
  | 'looks'
  | 'moves';

export const openDialog = signal<DialogName | undefined>(undefined);

/** Where the open dialog has gone on to a further page: what leads back from it. */
export const leaveInnerPage = signal<(() => void) | undefined>(undefined);

export function closeDialog(): void {
  // Closing the element first hands the focus back to where it was.
  document.querySelector('dialog')?.close();
  openDialog.value = undefined;
}
