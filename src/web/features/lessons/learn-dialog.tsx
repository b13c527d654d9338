import { CircleCheck, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { LESSON_NAMES } from '../../../advice/lessons.ts';
import { LESSONS } from '../../../games/klondike/advice/lessons.ts';
import { isSolved } from '../../core/attempts.ts';
import { closeDialog } from '../../core/dialog.ts';
import { startLesson } from '../../core/opening.ts';
import { words } from '../../core/words.ts';
import { Dialog, Entry } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';

export function LearnDialog(): JSX.Element {
  const text = words.value.learn;
  const solved = useLoaded(
    () => Promise.all(LESSON_NAMES.map((name) => isSolved(LESSONS[name].start, LESSONS[name].rules))),
    [],
  );
  return (
    <Dialog title={text.title}>
      <div class="entries">
        {LESSON_NAMES.map((name, index) => (
          <Entry
            key={name}
            icon={solved?.[index] ? CircleCheck : Play}
            label={text.names[name]}
            help={solved?.[index] ? text.done : index === 0 ? text.firstGameHelp : text.lessonNumber(index)}
            onClick={() => {
              closeDialog();
              startLesson(name);
            }}
          />
        ))}
      </div>
    </Dialog>
  );
}
