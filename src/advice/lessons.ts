import { MAXIMS } from './findings.ts';

/** In the order they are taught. Links and stored games use these names. */
export const LESSON_NAMES = ['first-game', ...MAXIMS] as const;
export type LessonName = (typeof LESSON_NAMES)[number];
