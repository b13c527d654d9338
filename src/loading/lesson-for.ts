import type { Rules } from '../engine/position.ts';
import { bookOf } from '../games/books.ts';

type Lessons = Readonly<Record<string, string>>;

/** For a game with a coach and lessons: the name of the lesson for each cause of a mistake. */
export async function loadLessonFor(rules: Pick<Rules, 'game'>): Promise<Lessons> {
  const found = (await import(`../games/${bookOf(rules).game}/advice/lesson-for.ts`)) as {
    LESSON_FOR: Lessons;
  };
  return found.LESSON_FOR;
}
