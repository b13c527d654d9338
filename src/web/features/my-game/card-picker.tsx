import type { JSX } from 'preact';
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
  /** Whether a tap on it does anything. The default is that it must be free. */
  canPick?: (card: Card) => boolean;
  onPick: (card: Card) => void;
}

export function CardPicker({ label, cards, isFree, canPick = isFree, onPick }: CardPickerProps): JSX.Element {
  const { cardName } = words.value;
  return (
    <div class="card-picker" role="toolbar" aria-label={label} onKeyDown={moveFocus}>
      {ORDERED_DECK.filter((card) => cards.includes(card)).map((card, index) => (
        <button
          key={card}
          type="button"
          class={isFree(card) ? undefined : 'used'}
          data-pick={card}
          tabIndex={index === 0 ? 0 : -1}
          aria-label={isFree(card) ? cardName(card) : myGameWords.value.used(cardName(card))}
          aria-disabled={!canPick(card)}
          onClick={() => canPick(card) && onPick(card)}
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
