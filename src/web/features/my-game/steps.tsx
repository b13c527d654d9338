// One large step at a time, for someone who makes the moves on another screen.
import { ArrowRight, ChevronLeft, ListOrdered, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { batch } from '@preact/signals';
import { DRAW } from '../../../engine/move.ts';
import { instruct } from '../../../wording/deed.ts';
import { partsOf } from '../../../wording/move-parts.ts';
import { game, namedCards, position, session } from '../../core/current.ts';
import { openDialog } from '../../core/dialog.ts';
import { commit, goBackTo } from '../../core/play.ts';
import { isRepeatPress } from '../../core/presses.ts';
import { language, words } from '../../core/words.ts';
import { CloseButton, IconButton } from '../../ui/controls.tsx';
import { CardLabel } from './card-picker.tsx';
import { CorrectButton } from './correct-button.tsx';
import { movesShared, type Step, stepsAfter } from './course.ts';
import { guide, stepShown, stopFollowing } from './guide.ts';
import { dropRoute, findRoute, found, questionFor } from './route.ts';
import { whereText } from './where-text.ts';
import { myGameWords } from './words.ts';

export function Steps(): JSX.Element {
  const text = myGameWords.value.steps;
  const now = position.value;
  const { positions, record } = session.peek();
  const question = useMemo(() => questionFor(guide.value), [guide.value, namedCards.value, positions[0]]);
  const last = found.value?.question === question ? found.value : undefined;
  const lastCourse = typeof last?.course === 'object' ? last.course : undefined;
  const shared = useMemo(() => (lastCourse ? movesShared(lastCourse, positions) : 0), [lastCourse, now]);
  const left = lastCourse ? stepsAfter(lastCourse, shared) : [];
  const step = shared === record.played ? left[0] : undefined;
  // Wherever the player has gone beyond the line or beside it, a new one is sought from there.
  const route = step !== undefined || last?.askedAt === now ? last : undefined;
  const course = route && lastCourse;
  const canUndo = guide.value === 'with-undo';
  const toUndo = course ? record.played - shared : 0;

  useEffect(() => {
    if (route === undefined) void findRoute();
  }, [question, route === undefined && now]);
  useEffect(() => dropRoute, []);
  useEffect(() => {
    stepShown.value = step && { position: now, moves: step.moves };
    return () => void (stepShown.value = undefined);
  }, [course, now]);

  // The second half of a double tap would pass over a step, unread.
  const forward = (click: MouseEvent): void => {
    if (click.detail > 0 && isRepeatPress()) return;
    if (toUndo > 0) goBackTo(shared);
    else batch(() => step?.moves.every((move) => commit(move, 'helper')));
  };
  const back = (): void =>
    goBackTo(
      course?.steps.findLast(({ from }) => from < record.played && shared === record.played)?.from ??
        record.played - 1,
    );
  const aim = !course
    ? ''
    : route.endsIn === 'win'
      ? text.toWin(left.length)
      : route.endsIn === 'card'
        ? text.toCard(left.length)
        : text.blind;
  return (
    <>
      <header class="aim">
        <p class="soft">{aim}</p>
        <CorrectButton />
        <CloseButton label={text.close} onClose={stopFollowing} />
      </header>
      <div
        class="step scrolls"
        tabIndex={0}
        aria-live="polite"
        data-step={toUndo > 0 ? 'undo' : (step?.moves.join(' ') ?? '')}
      >
        {toUndo > 0 ? (
          <p>
            <b>{shared === 0 ? text.restart : text.undo(toUndo)}</b>{' '}
            <span class="soft">
              {shared === 0
                ? text.restartHelp(toUndo)
                : text.lastUndone(
                    instruct(game.value, positions[shared]!, [record.steps[shared]!.move], language.value),
                  )}{' '}
              {route?.endsIn === 'card' && text.remembered}
            </span>
          </p>
        ) : step ? (
          <StepView step={step} />
        ) : (
          <p>{typeof route?.course === 'string' ? text.ends[route.course] : words.value.hint.thinking}</p>
        )}
      </div>
      <footer>
        <IconButton icon={ChevronLeft} label={text.back} enabled={record.played > 0} onClick={back} />
        {canUndo && (
          <IconButton
            icon={ListOrdered}
            label={text.list}
            enabled={course !== undefined && left.length > 0}
            onClick={() => (openDialog.value = 'step-list')}
          />
        )}
        <button
          type="button"
          class="button primary"
          aria-disabled={toUndo === 0 && step === undefined}
          onClick={forward}
        >
          {text.next}
        </button>
      </footer>
    </>
  );
}

function StepView({ step: { position: before, moves } }: { step: Step }): JSX.Element {
  const move = moves[0]!;
  const parts = move === DRAW ? undefined : partsOf(game.value, before, move);
  const isPair =
    parts?.host !== undefined && game.value.wantsPartner !== undefined && parts.to.kind !== 'discard';
  const showsHost = isPair || parts?.to.kind === 'column' || parts?.to.kind === 'waste';
  return (
    <>
      {parts && (
        <div class="step-cards">
          <CardLabel card={parts.card} />
          {showsHost && parts.host && (
            <>
              {isPair ? <Plus /> : <ArrowRight />}
              <CardLabel card={parts.host} />
            </>
          )}
        </div>
      )}
      <p>
        <b>{instruct(game.value, before, moves, language.value)}</b>{' '}
        <span class="soft">{whereText(before, move)}</span>
      </p>
    </>
  );
}
