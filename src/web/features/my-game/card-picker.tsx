import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Card, KING, ORDERED_DECK, rankOf, suitOf } from '../../../cards/card.ts';
import { rankLabel } from '../../art/face.ts';
import { SUIT_PATHS } from '../../art/pips.ts';
import { cardLetters } from '../../core/appearance.ts';
import { words } from '../../core/words.ts';
import { myGameWords } from './words.ts';
import './card-picker.css';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -KING, ArrowDown: KING };

/** The cards are one stop for the Tab key, and the arrows move among them. */
function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (step === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)!.focus();
}

interface CardPickerProps {
  label: string;
  /** The game's cards, of which it shows one of each kind. */
  cards: readonly Card[];
  isFree: (card: Card) => boolean;
  /** It is told of a card that is not free too, so that it can say why not. */
  onPick: (card: Card) => void;
}

/** A card can be typed too, in the notation. */
export function CardPicker({ label, cards, isFree, onPick }: CardPickerProps): JSX.Element {
  const { cardName } = words.value;
  const typed = useRef('');
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!/^\w$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return moveFocus(event);
    event.stopPropagation();
    typed.current = (typed.current + event.key.toUpperCase()).replace('10', 'T').slice(-2);
    const card = cards.find((each) => each === typed.current);
    if (card !== undefined) onPick(card);
  };
  return (
    <div class="card-picker" role="toolbar" aria-label={label} onKeyDown={onKeyDown}>
      {ORDERED_DECK.filter((card) => cards.includes(card)).map((card, index) => (
        <button
          key={card}
          type="button"
          class={isFree(card) ? undefined : 'used'}
          data-pick={card}
          tabIndex={index === 0 ? 0 : -1}
          aria-label={isFree(card) ? cardName(card) : myGameWords.value.used(cardName(card))}
          onClick={() => onPick(card)}
        >
          <CardLabel card={card} />
        </button>
      ))}
    </div>
  );
}

export function CardLabel({ card }: { card: Card }): JSX.Element {
  return (
    <span class={`card-label suit-${suitOf(card)}`} aria-hidden="true">
      {rankLabel(rankOf(card), cardLetters.value)}
      <svg viewBox="0 0 100 100">
        <path d={SUIT_PATHS[suitOf(card)]} />
      </svg>
    </span>
  );
}
