import { CircleCheck, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { lessonNamesOf } from '../../../games/books.ts';
import { isSolved } from '../../core/attempts.ts';
import { closeDialog } from '../../core/dialog.ts';
import { lessonsOnOffer } from '../../core/offers.ts';
import { startLesson } from '../../core/opening.ts';
import { lessonTitle, words } from '../../core/words.ts';
import { Dialog, Entry } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';

export function LearnDialog(): JSX.Element {
  const text = words.value.learn;
  const { game, book, lessons } = lessonsOnOffer();
  const names = lessonNamesOf(book);
  const solved = useLoaded(
    () => Promise.all(names.map((name) => isSolved(lessons[name]!.start, lessons[name]!.rules))),
    [],
  );
  return (
    <Dialog title={text.title}>
      <div class="entries">
        {names.map((name, index) => (
          <Entry
            key={name}
            icon={solved?.[index] ? CircleCheck : Play}
            label={lessonTitle(name)}
            help={
              solved?.[index]
                ? text.done
                : lessons[name]!.kind === 'guided'
                  ? text.firstGameHelp
                  : text.lessonNumber(index)
            }
            onClick={() => {
              closeDialog();
              startLesson(game, name);
            }}
          />
        ))}
      </div>
    </Dialog>
  );
}
