// Asks which card has turned up.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Card } from '../../../cards/card.ts';
import { pilesProblem, type ShownStandIn } from '../../../engine/stand-ins.ts';
import { wholeDeckOf } from '../../../games/books.ts';
import { cardsNotNamed } from '../../../session/naming.ts';
import { readClock } from '../../core/clock.ts';
import { session, setSession } from '../../core/current.ts';
import { pileName } from '../../core/pile-text.ts';
import { isRepeatPress } from '../../core/presses.ts';
import { problemText, words } from '../../core/words.ts';
import { CardPicker } from './card-picker.tsx';
import { CorrectButton } from './correct-button.tsx';
import { myGameWords } from './words.ts';

export function Asking({ asked }: { asked: ShownStandIn }): JSX.Element {
  const { game, record } = session.peek();
  const [prompt, free] = [promptFor(asked), cardsNotNamed(record)];
  const refusal = useSignal<{ asked: ShownStandIn; text: () => string } | undefined>(undefined);
  const lastNamed = useRef<Card | undefined>(undefined);
  const refuse = (text: () => string): void => void (refusal.value = { asked, text });
  const name = (card: Card): void => {
    if (isRepeatPress() && card === lastNamed.current) {
      if (free.includes(card)) refuse(() => myGameWords.value.doubleTap);
      return;
    }
    if (!free.includes(card)) return refuse(() => myGameWords.value.dock.enteredAlready(card));
    const next = readClock().withCardNamed(asked.lying.key, card);
    const problem = pilesProblem(game, next.record, record.rules);
    if (problem) return refuse(() => `${myGameWords.value.dock.cannotBe(card)} ${problemText(problem)}`);
    lastNamed.current = card;
    setSession(next);
  };
  const said = refusal.value?.asked === asked ? refusal.value.text() : undefined;
  return (
    <>
      <header>
        <p aria-live="polite">{said === undefined ? <b>{prompt}</b> : <small class="fault">{said}</small>}</p>
        <CorrectButton />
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
  const { dock: text, editor } = myGameWords.value;
  const fromTop = pile.cards.length - index;
  if (pile.kind === 'waste')
    return fromTop === 1 ? text.whichOnTop(pileName(pile)) : text.whichFromTop(pileName(pile), fromTop);
  if (pile.kind !== 'column') return text.whichThere(pileName(pile));
  // The player counts along another table, which has no numbers either.
  return fromTop === 1
    ? text.whichOnTop(words.value.table.nthColumn(pile.number))
    : text.whichThere(editor.nthCard(pileName(pile), index + 1));
}
