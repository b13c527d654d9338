import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { FaceStyle } from '../art/face.ts';
import { settings } from './settings.ts';
import { language, words } from './words.ts';

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

const prefersDark = mediaSignal('(prefers-color-scheme: dark)');
export const reducedMotion = mediaSignal('(prefers-reduced-motion: reduce)');

export const cardLetters = computed((): FaceStyle['letters'] => {
  const { letters } = settings.value;
  if (letters !== 'auto') return letters;
  return language.value === 'nb' ? 'norwegian' : 'english';
});

const theme = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== 'auto') return chosen;
  return prefersDark.value ? 'dark' : 'light';
});

/** Keeps the document's language, title and theme in step with the settings. */
export function followAppearance(): void {
  const root = document.documentElement;
  effect(() => {
    root.lang = language.value;
    document.title = words.value.title;
  });
  effect(() => {
    root.dataset['hand'] = settings.value.leftHanded ? 'left' : 'right';
    root.dataset['theme'] = theme.value;
    const barColour = getComputedStyle(root).getPropertyValue('--felt-edge');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', barColour);
  });
}
