import { effect } from '@preact/signals';
import { tellNotFetched } from '../../core/loading.ts';
import { settings } from '../../storage/settings.ts';

/** After this long the game begins, and its looks follow when they come. */
const PATIENCE_MS = 2000;

/** Fetches the code for other looks once any is chosen. Settles when the page can be drawn as it should look. */
export function followLooks(): Promise<unknown> {
  let wearing: Promise<void> | undefined;
  effect(() => {
    const { cardBack, table } = settings.value;
    if (cardBack === 'selbu' && table === 'felt') return;
    wearing ??= import('./wearing.ts').then(({ wearLooks }) => wearLooks(), tellNotFetched);
  });
  return Promise.race([wearing, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
