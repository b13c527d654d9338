import { onLines as onEnglishLines, problems as english } from './en/problems.ts';
import { onLines as onNorwegianLines, problems as norwegian } from './nb/problems.ts';
import { type Problem, putInWords } from './problem.ts';

export const LANGUAGES = ['nb', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of the reader's languages that we speak. Nynorsk readers get bokmål. */
export function chooseLanguage(preferred: readonly string[]): Language {
  for (const tag of preferred) {
    if (/^(?:nb|nn|no)\b/iu.test(tag)) return 'nb';
    if (/^en\b/iu.test(tag)) return 'en';
  }
  return 'en';
}

export function describeProblem(problem: Problem, language: Language = 'en'): string {
  const words = putInWords(language === 'nb' ? norwegian : english, problem);
  if (!('line' in problem) || problem.line === undefined) return words;
  return `${(language === 'nb' ? onNorwegianLines : onEnglishLines)(problem.line, problem.lastLine)}: ${words}`;
}
