import { GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../../engine/game.ts';
import type { Rules } from '../../../engine/position.ts';
import { loadGame } from '../../../loading/game.ts';
import { loadLessonFor } from '../../../loading/lesson-for.ts';
import { closeDialog } from '../../core/dialog.ts';
import { tellNotFetched } from '../../core/loading.ts';
import { startLesson } from '../../core/opening.ts';
import { language, lessonTitle } from '../../core/words.ts';
import { Button } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { skillWords } from '../review/words.ts';

interface MistakeProps {
  rules: Rules;
  cause: string;
  count: number;
}

async function loadTeaching(rules: Rules, cause: string): Promise<{ game: Game; lesson?: string }> {
  const game = await loadGame(rules);
  return { game, lesson: game.coach && game.lessons && (await loadLessonFor(rules))[cause] };
}

export function CommonestMistake({ rules, cause, count }: MistakeProps): JSX.Element | null {
  const text = skillWords.value;
  const { game, lesson } =
    useLoaded(() => loadTeaching(rules, cause).catch(tellNotFetched), [rules.game, cause]) ?? {};
  const advice = game?.coach?.causes[language.value][cause];
  if (game === undefined || typeof advice !== 'string') return null;
  const learn = (name: string): void => {
    closeDialog();
    startLesson(game, name);
  };
  return (
    <div class="habit">
      <h4>{`${text.commonest} · ${text.times(count)}`}</h4>
      <p>{advice}</p>
      {lesson && (
        <Button onClick={() => learn(lesson)}>
          <GraduationCap /> {text.lesson(lessonTitle(lesson))}
        </Button>
      )}
    </div>
  );
}
