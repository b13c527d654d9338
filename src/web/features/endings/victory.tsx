import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { bookOf, lessonNamesOf } from '../../../games/books.ts';
import { reducedMotion } from '../../core/appearance.ts';
import { game, session } from '../../core/current.ts';
import { startLesson } from '../../core/opening.ts';
import { isRepeatPress, onEachPress } from '../../core/presses.ts';
import { words } from '../../core/words.ts';
import { Button } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { lessonName } from '../lessons/lesson.ts';
import { gameToReturnTo, returnToOwnGame, startNewDeal } from '../new-game/dealing.ts';
import { openReview } from '../review/review.ts';
import { Figures } from '../scoreboard/scoreboard.tsx';
import type { Highlights } from './highlights.tsx';
import { fetchCelebration, fetchHighlights, takeNewWin } from './wins.ts';

/** The cards have the table to themselves for so long. */
const RESULT_AFTER_MS = 1500;

/** Comes a frame late, since the frame of the winning move has enough to do. */
export function Victory(): JSX.Element | null {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return isPainted ? <WithHighlights /> : null;
}

/** They give the result its size. Coming late, they would move its buttons, and the cards that lie around it. */
function WithHighlights(): JSX.Element | null {
  const highlights = useLoaded(fetchHighlights, []);
  return highlights ? <ResultOverShow highlights={highlights} /> : null;
}

/** The result, over a celebration that any tap or key ends. */
function ResultOverShow({ highlights }: { highlights: Highlights }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const result = useRef<HTMLElement>(null);
  const [isNew] = useState(takeNewWin);
  const isCalledOff = useSignal(!isNew || reducedMotion.peek());
  const isResultDue = useSignal(false);
  // Not on a button, which the Enter that played the last card could go on to press. Nor before the frame, which
  // would lay the result out in the task that made it.
  useLayoutEffect(() => {
    requestAnimationFrame(() => result.current?.focus({ preventScroll: true }));
  }, []);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    onEachPress(() => (isCalledOff.value ||= !isRepeatPress()), signal);
    addEventListener('keydown', ({ repeat }) => (isCalledOff.value ||= !repeat), { capture: true, signal });
    const timer = setTimeout(() => (isResultDue.value = true), RESULT_AFTER_MS);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  const fetched = useLoaded(fetchCelebration, []);
  useLayoutEffect(
    () =>
      fetched?.celebrate({
        host: host.current!,
        result: result.current!,
        isNew,
        isCalledOff: () => isCalledOff.value,
      }),
    [fetched],
  );
  const isWaiting = !isCalledOff.value && !isResultDue.value;
  return (
    // A tap on the cards must not take the focus off the result.
    <div class="victory" onMouseDownCapture={(event) => event.preventDefault()}>
      <div class="celebration" aria-hidden="true" ref={host} />
      <section class={isWaiting ? 'result waiting' : 'result'} role="alert" tabIndex={-1} ref={result}>
        <Result {...highlights} />
      </section>
    </div>
  );
}

function Result({ lines, shareButton }: Highlights): JSX.Element {
  const { ending, newGame, learn, review } = words.value;
  const lessons = lessonNamesOf(bookOf(session.value.record.rules));
  const nextLesson = lessonName.value && lessons[lessons.indexOf(lessonName.value) + 1];
  const leaving =
    lessonName.value && gameToReturnTo()
      ? { label: learn.backToGame, run: returnToOwnGame }
      : { label: newGame.newDeal, run: () => startNewDeal() };
  const [first, second] = nextLesson
    ? [{ label: learn.nextLesson, run: () => startLesson(game.value, nextLesson) }, leaving]
    : [leaving, { label: review.title, run: () => void openReview() }];
  return (
    <>
      <h2>{ending.won}</h2>
      <p>{ending.wellPlayed}</p>
      <Figures />
      {lines}
      <div class="choices">
        <Button kind="golden" onClick={first.run}>
          {first.label}
        </Button>
        <button type="button" class="quiet" onClick={second.run}>
          {second.label}
        </button>
        {shareButton}
      </div>
    </>
  );
}
