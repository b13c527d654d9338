import { signal } from '@preact/signals';

/** `rules` is the new-game dialog with its rules unfolded. */
export const openDialog = signal<'new-game' | 'rules' | 'settings' | undefined>(undefined);
