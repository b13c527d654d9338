import type { JSX } from 'preact';
import { playOn, session } from '../state/current.ts';
import { gameToReturnTo, returnToOwnGame } from '../state/dealing.ts';
import { words } from '../state/words.ts';
import { Button } from './controls.tsx';

export function PastGameDock(): JSX.Element {
  const { statistics: text, learn, newGame } = words.value;
  return (
    <section class="dock past-game" aria-label={text.pastGame}>
      <p>
        <b>{text.pastGame}</b>{' '}
        <span class="soft">{session.value.won ? text.pastGameWon : text.pastGameHelp}</span>
      </p>
      <footer>
        {!session.value.won && <Button onClick={playOn}>{text.playOn}</Button>}
        <Button kind="primary" onClick={returnToOwnGame}>
          {gameToReturnTo() ? learn.backToGame : newGame.newDeal}
        </Button>
      </footer>
    </section>
  );
}
