import type { JSX } from 'preact';
import { type Card, KING, ORDERED_DECK, rankOf, suitOf } from '../../../cards/card.ts';
import { rankLabel } from '../../art/face.ts';
import { SUIT_PATHS } from '../../art/pips.ts';
import { cardLetters } from '../../core/appearance.ts';
import { words } from '../../core/words.ts';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -KING, ArrowDown: KING };

/** The 52 are one stop for the Tab key, and the arrows move among them. */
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
  isFree: (card: Card) => boolean;
  onPick: (card: Card) => void;
}

export function CardPicker({ label, isFree, onPick }: CardPickerProps): JSX.Element {
  return (
    <div class="card-picker" role="toolbar" aria-label={label} onKeyDown={moveFocus}>
      {ORDERED_DECK.map((card, index) => (
        <button
          key={card}
          type="button"
          data-pick={card}
          tabIndex={index === 0 ? 0 : -1}
          aria-label={words.value.cardName(card)}
          aria-disabled={!isFree(card)}
          onClick={() => isFree(card) && onPick(card)}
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
