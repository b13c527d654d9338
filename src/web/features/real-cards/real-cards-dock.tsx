import { LayoutGrid } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Card } from '../../../cards/card.ts';
import { bookOf } from '../../../games/books.ts';
import { isPartlyUnknown, session } from '../../core/current.ts';
import { pileName } from '../../core/pile-text.ts';
import { words } from '../../core/words.ts';
import { Button, IconButton } from '../../ui/controls.tsx';
import { CardPicker } from './card-picker.tsx';
import {
  answer,
  cancelCorrection,
  correct,
  correctSlip,
  editStart,
  isNamingAll,
  question,
  type Question,
  setNamingAll,
  slip,
} from './real-cards.ts';

interface Asking {
  readonly prompt: string;
  readonly isFree: (card: Card) => boolean;
  readonly onPick: (card: Card) => void;
}

export function RealCardsDock({ named }: { named: readonly Card[] }): JSX.Element {
  const { realCards: text, cardName } = words.value;
  const { start, rules } = session.peek().record;
  const inPlay = start.kind === 'position' ? bookOf(rules).layouts!.looseCards(start.layout) : undefined;
  const canMove = (card: Card): boolean => inPlay?.includes(card) ?? true;

  const askingOf = (wrong: Card | 'which' | undefined): Asking | undefined => {
    if (wrong === undefined) {
      return (
        question.value && {
          prompt: promptFor(question.value),
          isFree: (card) => !named.includes(card),
          onPick: answer,
        }
      );
    }
    if (wrong === 'which') {
      return {
        prompt: text.whichIsWrong,
        isFree: (card) => named.includes(card) && canMove(card),
        onPick: correctSlip,
      };
    }
    return {
      prompt: text.whatShouldItBe(cardName(wrong)),
      isFree: (card) => card !== wrong && canMove(card),
      onPick: (card) => correct(wrong, card),
    };
  };
  const asking = askingOf(slip.value);
  return (
    <section class="dock real-cards" aria-label={text.title}>
      <header>
        <p aria-live="polite">
          <b>{asking?.prompt ?? (isPartlyUnknown.value ? text.yourMove : text.allKnown)}</b>
        </p>
        {slip.value === undefined && isNamingAll.value && asking && (
          <Button onClick={() => setNamingAll(false)}>{text.stop}</Button>
        )}
        {slip.value === 'which' && start.kind === 'position' && (
          <IconButton icon={LayoutGrid} label={text.correctStart} onClick={editStart} />
        )}
        {named.length > 0 && (
          <Button onClick={() => (slip.value ? cancelCorrection() : correctSlip('which'))}>
            {slip.value ? text.cancel : text.correct}
          </Button>
        )}
      </header>
      {asking ? <CardPicker label={asking.prompt} {...asking} /> : <p class="soft scrolls">{text.help}</p>}
      {!asking && (
        <footer>
          {isPartlyUnknown.value && <Button onClick={() => setNamingAll(true)}>{text.nameHidden}</Button>}
          {start.kind === 'position' && <Button onClick={editStart}>{text.correctStart}</Button>}
        </footer>
      )}
    </section>
  );
}

function promptFor({ pile, index }: Question): string {
  const text = words.value.realCards;
  const fromTop = pile.cards.length - index;
  // The player counts along a real table, which has no numbers either.
  const name = pile.kind === 'column' ? words.value.table.nthColumn(pile.number) : pileName(pile);
  return fromTop === 1 && pile.kind !== 'stock' ? text.whichOnTop(name) : text.whichFromTop(name, fromTop);
}
