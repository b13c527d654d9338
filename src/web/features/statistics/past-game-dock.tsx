import type { JSX } from 'preact';
import { playOn, session } from '../../core/current.ts';
import { words } from '../../core/words.ts';
import { Button } from '../../ui/controls.tsx';
import { gameToReturnTo, returnToOwnGame } from '../new-game/dealing.ts';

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
