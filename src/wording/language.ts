import type { Language } from '../engine/words.ts';

/** The first of the reader's languages that we speak. Nynorsk readers get bokmål. */
export function chooseLanguage(preferred: readonly string[]): Language {
  for (const tag of preferred) {
    if (/^(?:nb|nn|no)\b/iu.test(tag)) return 'nb';
    if (/^en\b/iu.test(tag)) return 'en';
  }
  return 'en';
}
