import type { Language } from '../engine/words.ts';
import { terminal as english } from './en/terminal.ts';
import { terminal as norwegian } from './nb/terminal.ts';

export type TerminalWords = typeof english;

export const terminalWordsIn = (language: Language): TerminalWords =>
  language === 'nb' ? norwegian : english;
