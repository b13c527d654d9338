import { computed, signal } from '@preact/signals';
import { type Card, ORDERED_DECK } from '../../cards/card.ts';
import type { Pile } from '../../games/pile.ts';
import type { Rules } from '../../games/registry.ts';
import { isStandIn } from '../../session/real-cards.ts';
import { readClock } from './clock.ts';
import { game, gameId, namedCards, position, session, setSession } from './current.ts';
import { showNotice } from './notice.ts';
import { startGame } from './opening.ts';
import { problemText, words } from './words.ts';

export interface Question {
  readonly standIn: Card;
  readonly pile: Pile;
  readonly index: number;
}

/** The game in which the player has offered to name the hidden cards too. */
const namingAllIn = signal<string | undefined>(undefined);
export const isNamingAll = computed(() => namingAllIn.value === gameId.value);

/** The next card to name: one on show, or else any hidden one, in the order that a person would pick them up. */
export const question = computed((): Question | undefined => {
  const named = namedCards.value;
  if (named === undefined) return undefined;
  const open = game.value.piles(position.value).flatMap((pile) => {
    const lying = pile.cards.map(({ card, known }, index) => ({ standIn: card, pile, index, known }));
    return (pile.kind === 'stock' ? lying.toReversed() : lying).filter(({ standIn }) =>
      isStandIn({ named }, standIn),
    );
  });
  const inOrder = open.toSorted(
    (one, other) => Number(one.pile.kind === 'stock') - Number(other.pile.kind === 'stock'),
  );
  return isNamingAll.value ? inOrder[0] : inOrder.find(({ known }) => known);
});

export function startWithRealCards(rules: Rules): void {
  startGame({ kind: 'deck', deck: ORDERED_DECK }, rules, { named: [] });
}

export function setNamingAll(isOn: boolean): void {
  namingAllIn.value = isOn ? gameId.value : undefined;
}

export function answer(card: Card): void {
  if (question.value !== undefined) setSession(readClock().withCardNamed(question.value.standIn, card));
}

/** Moves that the right card does not allow are taken back. */
export function correct(wrong: Card, right: Card): void {
  const before = session.value.record.played;
  const corrected = session.value.withCardCorrected(wrong, right);
  if (!corrected.ok) return showNotice({ text: () => problemText(corrected.error) });
  setSession(corrected.value);
  const lost = before - session.value.record.played;
  if (lost > 0) showNotice({ text: () => words.value.realCards.movesTakenBack(lost), lasting: true });
}
