import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Card } from '../../../cards/card.ts';
import type { ShownStandIn } from '../../../engine/stand-ins.ts';
import { wholeDeckOf } from '../../../games/books.ts';
import { cardsNotNamed } from '../../../session/naming.ts';
import { readClock } from '../../core/clock.ts';
import { cardToName, namedCards, session, setSession } from '../../core/current.ts';
import { pileName } from '../../core/pile-text.ts';
import { isRepeatPress } from '../../core/presses.ts';
import { words } from '../../core/words.ts';
import { Button } from '../../ui/controls.tsx';
import { Answer } from './answer.tsx';
import { CardPicker } from './card-picker.tsx';
import { correctTable } from './editor/subject.ts';
import { guide, isFollowing, showGuide } from './guide.ts';
import { useWakeLock } from './wake-lock.ts';
import { Steps } from './steps.tsx';
import { myGameWords } from './words.ts';
import './dock.css';

/** Under a game that is played on another table, or whose solution is followed there. */
export function MyGameDock(): JSX.Element {
  const asked = cardToName.value;
  useWakeLock(isFollowing.value);
  return (
    <section class="dock my-game" aria-label={words.value.myGame.title}>
      {asked ? (
        <Asking asked={asked} />
      ) : isFollowing.value ? (
        <Steps />
      ) : guide.value ? (
        <Answer correct={<Correct />} />
      ) : (
        <Waiting />
      )}
    </section>
  );
}

function Correct(): JSX.Element | null {
  if (namedCards.value === undefined) return null;
  return (
    <Button onClick={correctTable}>
      <Pencil />
      {myGameWords.value.dock.correct}
    </Button>
  );
}

let lastNamed: Card | undefined;

function Asking({ asked }: { asked: ShownStandIn }): JSX.Element {
  const { record } = session.peek();
  const [prompt, free] = [promptFor(asked), cardsNotNamed(record)];
  // In a game with two decks, a double tap would name the next card as well.
  const name = (card: Card): void => {
    if (!isRepeatPress() || card !== lastNamed) setSession(readClock().withCardNamed(asked.lying.key, card));
    lastNamed = card;
  };
  return (
    <>
      <header>
        <p aria-live="polite">
          <b>{prompt}</b>
        </p>
        <Correct />
      </header>
      <CardPicker
        label={prompt}
        cards={wholeDeckOf(record.rules)}
        isFree={(card) => free.includes(card)}
        onPick={name}
      />
    </>
  );
}

function promptFor({ pile, index }: ShownStandIn): string {
  const text = myGameWords.value.dock;
  const fromTop = pile.cards.length - index;
  if (pile.kind !== 'column' && pile.kind !== 'waste') return text.whichThere(pileName(pile));
  // The player counts along another table, which has no numbers either.
  const name = pile.kind === 'column' ? words.value.table.nthColumn(pile.number) : pileName(pile);
  return fromTop === 1 ? text.whichOnTop(name) : text.whichFromTop(name, fromTop);
}

function Waiting(): JSX.Element {
  const text = myGameWords.value.dock;
  return (
    <>
      <header>
        <p aria-live="polite">
          <b>{text.yourMove}</b>
        </p>
        <Correct />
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
