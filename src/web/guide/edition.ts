import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language } from '../../wording/language.ts';
import type { Pictures } from './pictures.ts';

interface EditionValue {
  readonly language: Language;
  readonly pictures: Pictures;
}

/** The language that is being rendered, and its cards. */
export const Edition = createContext<EditionValue | undefined>(undefined);

export function useEdition(): EditionValue {
  return useContext(Edition)!;
}
