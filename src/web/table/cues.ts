// What the features want the table to point at. They hand it over, so that the table need not know them.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Card } from '../../cards/card.ts';
import type { Move } from '../../engine/move.ts';

/** The first of the moves is drawn, with a count if they start by turning the stock. */
export interface MarkedMoves {
  readonly moves: readonly Move[];
  readonly tone: 'advised' | 'played' | 'faulted';
}

/** Signals and not their values, so that a cue is never a moment behind the position that it is about. */
interface Cues {
  readonly markedMoves: ReadonlySignal<readonly MarkedMoves[]>;
  /** The key of the card that the player is asked to name. */
  readonly askedCard: ReadonlySignal<string | undefined>;
  /** The card that is stuck, and then those that it waits for. */
  readonly stuckCards: ReadonlySignal<readonly Card[]>;
  /** Whether the seen cards of the stock are laid out in a strip. */
  readonly showsSeenStock: ReadonlySignal<boolean>;
}

const cues = signal<Cues | undefined>(undefined);

export function takeCuesFrom(source: Cues): void {
  cues.value = source;
}

export const markedMoves = computed(() => cues.value?.markedMoves.value ?? []);
export const askedCard = computed(() => cues.value?.askedCard.value);
export const showsSeenStock = computed(() => cues.value?.showsSeenStock.value ?? false);

const stuckCards = computed(() => cues.value?.stuckCards.value);

/** The class that tints a card which is on show, if it is one of those. */
export function tintOf(card: Card): 'stuck' | 'awaited' | undefined {
  const at = stuckCards.value?.indexOf(card) ?? -1;
  return at < 0 ? undefined : at === 0 ? 'stuck' : 'awaited';
}
