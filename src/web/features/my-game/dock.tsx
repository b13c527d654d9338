import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cardToName } from '../../core/current.ts';
import { words } from '../../core/words.ts';
import { Button } from '../../ui/controls.tsx';
import { Answer } from './answer.tsx';
import { Asking } from './asking.tsx';
import { CorrectButton } from './correct-button.tsx';
import { guide, isFollowing, showGuide } from './guide.ts';
import { Steps } from './steps.tsx';
import { useWakeLock } from './wake-lock.ts';
import { myGameWords } from './words.ts';
import './dock.css';

const FOCUSED = { asking: '[data-pick]', steps: '.primary', answer: '.answer', waiting: undefined };

/** Under a game that is played on another table, or whose solution is followed there. */
export function MyGameDock(): JSX.Element {
  const asked = cardToName.value;
  const shown = asked ? 'asking' : isFollowing.value ? 'steps' : guide.value ? 'answer' : 'waiting';
  const [dock, before] = [useRef<HTMLElement>(null), useRef(shown)];
  useWakeLock(isFollowing.value);
  useLayoutEffect(() => {
    // Someone who named a card after a move of their own goes back to the table.
    const selector = before.current === 'asking' && shown === 'answer' ? undefined : FOCUSED[shown];
    if (selector) dock.current!.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    before.current = shown;
  }, [shown]);
  return (
    <section ref={dock} class="dock my-game" aria-label={words.value.myGame.title}>
      {asked && <Asking asked={asked} />}
      {shown === 'steps' && <Steps />}
      {shown === 'answer' && <Answer />}
      {shown === 'waiting' && <Waiting />}
    </section>
  );
}

function Waiting(): JSX.Element {
  const text = myGameWords.value.dock;
  return (
    <>
      <header>
        <p aria-live="polite">
          <b>{text.yourMove}</b>
        </p>
        <CorrectButton />
      </header>
      <p class="soft scrolls">{text.help}</p>
      <footer>
        <Button kind="primary" onClick={() => showGuide('answer')}>
          {words.value.verdict.ask}
        </Button>
      </footer>
    </>
  );
}
