import type { JSX } from 'preact';
import type { Maxim } from '../../../advice/findings.ts';
import type { LessonName } from '../../../advice/lessons.ts';
import { LESSONS, ruleShownBy, stageOf } from '../../../games/klondike/advice/lessons.ts';
import type { KlondikePosition } from '../../../games/klondike/position.ts';
import { instruct } from '../../../wording/hint.ts';
import { position, session } from '../../core/current.ts';
import { restartDeal } from '../../core/opening.ts';
import { isFinishOffered, stepThroughHistory } from '../../core/play.ts';
import { language, words } from '../../core/words.ts';
import { Button, CloseButton } from '../../ui/controls.tsx';
import { returnToOwnGame } from '../new-game/dealing.ts';
import { guidedMove, lessonDeadEnd, spotlight, TOUR, tourStop } from './lesson.ts';

interface Saying {
  readonly lead: string;
  readonly more: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export function LessonDock({ name }: { name: LessonName }): JSX.Element {
  const { lead, more, action } = name === 'first-game' ? firstGameSaying() : lessonSaying(name);
  return (
    <section class="dock lesson" aria-label={words.value.learn.title} data-lesson={name}>
      <header>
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

function withUndo(saying: Saying): Saying {
  return { ...saying, action: { label: words.value.bar.undo, run: () => stepThroughHistory('undo') } };
}

function firstGameSaying(): Saying {
  const text = words.value.learn;
  if (spotlight.value !== undefined) {
    const label = tourStop.value === TOUR.length - 1 ? text.begin : text.next;
    return { ...text.tour[spotlight.value], action: { label, run: () => tourStop.value++ } };
  }
  if (isFinishOffered.value) return text.allTurned;
  if (lessonDeadEnd.value) return withUndo(lessonDeadEnd.value === 'lost' ? text.strayed : text.unanswered);
  const move = guidedMove.value;
  if (move === undefined) return text.ownMove;
  const { moves } = session.value;
  const positions = session.value.positions as KlondikePosition[];
  const rule = ruleShownBy(positions.at(-1)!, move);
  const timesMet = moves.filter((made, index) => ruleShownBy(positions[index]!, made) === rule).length;
  const hidden = positions.at(-1)!.columns.reduce((sum, { faceDown }) => sum + faceDown.length, 0);
  const isKnownByNow = timesMet >= 2 && hidden > 0;
  return {
    lead: instruct(position.value, [move], language.value),
    more: isKnownByNow ? text.hiddenLeft(hidden) : text.rules[rule],
  };
}

function lessonSaying(name: Maxim): Saying {
  const text = words.value.learn;
  const { task, praise, regret } = text.lessons[name];
  const stage = stageOf(LESSONS[name], session.value.moves);
  if (lessonDeadEnd.value === 'lost') {
    return stage === 'ignored'
      ? { lead: text.strayed.lead, more: regret, action: { label: text.again, run: restartDeal } }
      : withUndo(text.strayed);
  }
  if (stage === 'asked') return { lead: text.names[name], more: task };
  if (stage === 'followed') return { lead: text.right, more: `${praise} ${text.playOut}` };
  if (stage === 'playing-out') return { lead: text.names[name], more: text.playOut };
  if (lessonDeadEnd.value === 'unanswered') return withUndo(text.unanswered);
  return guidedMove.value === undefined ? text.checking : text.stillOpen;
}
