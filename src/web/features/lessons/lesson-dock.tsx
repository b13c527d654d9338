import type { JSX } from 'preact';
import { type ChoiceLesson, type GuidedLesson, type Saying, stageOf } from '../../../engine/lessons.ts';
import { instruct } from '../../../wording/deed.ts';
import { game, position, session } from '../../core/current.ts';
import { restartDeal } from '../../core/opening.ts';
import { isFinishOffered, stepThroughHistory } from '../../core/play.ts';
import { language, lessonTitle, words } from '../../core/words.ts';
import { Button, CloseButton } from '../../ui/controls.tsx';
import { shownHint } from '../hint/hint.ts';
import { returnToOwnGame } from '../new-game/dealing.ts';
import { guidedMove, lesson, lessonDeadEnd, spotlight, tourStop } from './lesson.ts';

interface Prompt extends Saying {
  readonly action?: { readonly label: string; readonly run: () => void };
}

export function LessonDock({ name }: { name: string }): JSX.Element {
  const taught = lesson.value!;
  const { lead, more, action } = taught.kind === 'guided' ? guidedPrompt(taught) : choicePrompt(taught, name);
  return (
    <section
      class={shownHint.value && !action ? 'dock lesson beside-hint' : 'dock lesson'}
      aria-label={words.value.learn.title}
      data-lesson={name}
    >
      <header class="scrolls">
        <p aria-live="polite">
          <b>{lead}</b> <span class="soft">{more}</span>
        </p>
        <CloseButton label={words.value.learn.leave} onClose={returnToOwnGame} />
      </header>
      {action && (
        <footer>
          <Button kind="primary" onClick={action.run}>
            {action.label}
          </Button>
        </footer>
      )}
    </section>
  );
}

function withUndo(saying: Saying): Prompt {
  return { ...saying, action: { label: words.value.bar.undo, run: () => stepThroughHistory('undo') } };
}

function guidedPrompt(guided: GuidedLesson): Prompt {
  const text = words.value.learn;
  if (spotlight.value !== undefined) {
    const label = tourStop.value === guided.tour.length - 1 ? text.begin : text.next;
    return {
      ...guided.tour[tourStop.value]!.saying[language.value],
      action: { label, run: () => tourStop.value++ },
    };
  }
  if (isFinishOffered.value) return text.allTurned;
  if (lessonDeadEnd.value) return withUndo(lessonDeadEnd.value === 'lost' ? text.strayed : text.unanswered);
  const move = guidedMove.value;
  if (move === undefined) return text.ownMove;
  const { moves, positions } = session.value;
  return {
    lead: instruct(game.value, position.value, [move], language.value),
    more: guided.remarkOn(move, moves, positions, language.value),
  };
}

function choicePrompt(choice: ChoiceLesson, name: string): Prompt {
  const text = words.value.learn;
  const { task, praise, regret } = choice.words[language.value];
  const stage = stageOf(choice, session.value.moves);
  if (lessonDeadEnd.value === 'lost') {
    return stage === 'ignored'
      ? { lead: text.strayed.lead, more: regret, action: { label: text.again, run: restartDeal } }
      : withUndo(text.strayed);
  }
  if (stage === 'asked') return { lead: lessonTitle(name), more: task };
  if (stage === 'followed') return { lead: text.right, more: `${praise} ${text.playOut}` };
  if (stage === 'playing-out') return { lead: lessonTitle(name), more: text.playOut };
  if (lessonDeadEnd.value === 'unanswered') return withUndo(text.unanswered);
  return guidedMove.value === undefined ? text.checking : text.stillOpen;
}
