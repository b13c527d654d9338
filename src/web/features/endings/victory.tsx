import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { ORDERED_DECK } from '../../../cards/card.ts';
import { bookOf, lessonNamesOf } from '../../../games/books.ts';
import { game, session } from '../../core/current.ts';
import { startLesson } from '../../core/opening.ts';
import { isRepeatPress } from '../../core/presses.ts';
import { words } from '../../core/words.ts';
import { sizeVariables } from '../../table/size-variables.ts';
import { Button } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { lessonName } from '../lessons/lesson.ts';
import { gameToReturnTo, returnToOwnGame, startNewDeal } from '../new-game/dealing.ts';
import { openReview } from '../review/review.ts';
import { Figures } from '../scoreboard/scoreboard.tsx';

/** The whole deck flies off the foundations into a wreath around the result. */
export function Victory(): JSX.Element {
  const wreath = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { ending, newGame, learn, review } = words.value;
  const lessons = lessonNamesOf(bookOf(session.value.record.rules));
  const nextLesson = lessonName.value && lessons[lessons.indexOf(lessonName.value) + 1];
  const result = useRef<HTMLElement>(null);
  const leaving =
    lessonName.value && gameToReturnTo()
      ? { label: learn.backToGame, run: returnToOwnGame }
      : { label: newGame.newDeal, run: () => startNewDeal() };
  const [first, second] = nextLesson
    ? [{ label: learn.nextLesson, run: () => startLesson(game.value, nextLesson) }, leaving]
    : [leaving, { label: review.title, run: () => void openReview() }];
  // Not on a button, which the Enter that played the last card could go on to press.
  useLayoutEffect(() => result.current!.focus({ preventScroll: true }), []);
  // The result needs no show, so a failed fetch is passed over.
  const show = useLoaded(() => import('./celebration.ts').catch(() => undefined), []);
  useEffect(() => show?.celebrate(wreath.current!, canvas.current!), [show]);
  return (
    // The rest of a double tap on the last card must not take the focus off the result.
    <div
      class="victory"
      style={sizeVariables.value}
      onMouseDownCapture={(event) => isRepeatPress() && event.preventDefault()}
    >
      <div class="aurora" />
      <div class="wreath" aria-hidden="true" ref={wreath}>
        {ORDERED_DECK.map((card, index) => (
          <div
            key={card}
            hidden
            class={`card face-${card}`}
            style={{ '--turn': index / ORDERED_DECK.length }}
          />
        ))}
      </div>
      <canvas aria-hidden="true" ref={canvas} />
      <section class="result" role="alert" tabIndex={-1} ref={result}>
        <h2>{ending.won}</h2>
        <p>{ending.wellPlayed}</p>
        <Figures />
        <Button kind="golden" onClick={first.run}>
          {first.label}
        </Button>
        <button type="button" class="quiet" onClick={second.run}>
          {second.label}
        </button>
      </section>
    </div>
  );
}
