import { computed, effect, type Signal, signal } from '@preact/signals';
import type { FaceStyle } from '../art/face.ts';
import { setting, settings } from '../storage/settings.ts';
import { language, words } from './words.ts';

const prefersDark = signal(false);
export const reducedMotion = signal(false);

function followMedia(query: string, matches: Signal<boolean>): void {
  const media = matchMedia(query);
  matches.value = media.matches;
  media.addEventListener('change', () => (matches.value = media.matches));
}

export const cardLetters = computed((): FaceStyle['letters'] => {
  const { letters } = settings.value;
  if (letters !== 'auto') return letters;
  return language.value === 'nb' ? 'norwegian' : 'english';
});

export const theme = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== 'auto') return chosen;
  return prefersDark.value ? 'dark' : 'light';
});

const textSize = setting('textSize');
const isLeftHanded = setting('leftHanded');

/** Keeps the document's language, title and theme in step with the settings. */
export function followAppearance(): void {
  followMedia('(prefers-color-scheme: dark)', prefersDark);
  followMedia('(prefers-reduced-motion: reduce)', reducedMotion);
  const root = document.documentElement;
  effect(() => {
    root.lang = language.value;
    document.title = words.value.title;
  });
  effect(() => {
    root.dataset['textSize'] = textSize.value;
    root.dataset['hand'] = isLeftHanded.value ? 'left' : 'right';
    root.dataset['theme'] = theme.value;
    const barColour = getComputedStyle(root).getPropertyValue('--felt-edge');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', barColour);
  });
}
