import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language } from '../../engine/words.ts';
import type { GuidePages } from '../../loading/guide.ts';
import type { Pictures } from './pictures.ts';

interface EditionValue {
  readonly language: Language;
  readonly pictures: Pictures;
  readonly guide: GuidePages;
}

/** The language that is being rendered, its cards, and all the pages. */
export const Edition = createContext<EditionValue | undefined>(undefined);

export function useEdition(): EditionValue {
  return useContext(Edition)!;
}
