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
  | 'share'
  | 'backup'
  | 'moves';

export const openDialog = signal<DialogName | undefined>(undefined);
