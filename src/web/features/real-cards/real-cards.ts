import { computed, signal } from '@preact/signals';
import { type Card, ORDERED_DECK } from '../../../cards/card.ts';
import type { Game } from '../../../engine/game.ts';
import type { Pile } from '../../../engine/pile.ts';
import type { Position, Rules } from '../../../engine/position.ts';
import type { NamedLayout } from '../../../engine/sketch.ts';
import { isStandIn } from '../../../session/real-cards.ts';
import type { Session } from '../../../session/session.ts';
import { readClock } from '../../core/clock.ts';
import { game, gameId, namedCards, position, session, setSession } from '../../core/current.ts';
import { openDialog } from '../../core/dialog.ts';
import { showNotice } from '../../core/notice.ts';
import { startGame } from '../../core/opening.ts';
import { problemText, words } from '../../core/words.ts';
import { changeDraft, draft, draftRulesOf, entered } from './draft.ts';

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

const slipAt = signal<{ readonly position: Position; readonly card: Card | 'which' } | undefined>(undefined);

/** The card that is being corrected, or `which` until it is chosen. Any change on the table calls it off. */
export const slip = computed(() =>
  slipAt.value?.position === position.value ? slipAt.value.card : undefined,
);

export function correctSlip(card: Card | 'which'): void {
  slipAt.value = { position: position.value, card };
}

export function cancelCorrection(): void {
  slipAt.value = undefined;
}

export function startWithRealCards(played: Game, rules: Rules): void {
  startGame(played, { kind: 'deck', deck: ORDERED_DECK }, rules, { named: [] });
}

export function setNamingAll(isOn: boolean): void {
  namingAllIn.value = isOn ? gameId.value : undefined;
}

export function answer(card: Card): void {
  if (question.value !== undefined) setSession(readClock().withCardNamed(question.value.standIn, card));
}

export function correct(wrong: Card, right: Card): void {
  cancelCorrection();
  const corrected = session.value.withCardCorrected(wrong, right);
  if (corrected.ok) putCorrected(corrected.value);
  else showNotice({ text: () => problemText(corrected.error, entered.peek().game) });
}

/** Opens the editor on the position that the game began from. A correction that was begun goes on. */
export function editStart(): void {
  const { id, start, rules } = session.value.record;
  if (start.kind !== 'position') return;
  cancelCorrection();
  if (draft.value.corrects !== id)
    changeDraft({
      sketch: entered.value.part.sketchOf(start.layout),
      rules: draftRulesOf(rules),
      corrects: id,
    });
  openDialog.value = 'position-editor';
}

export function correctStart(sketched: NamedLayout): void {
  const { start, named = [] } = session.value.record;
  if (start.kind !== 'position') return;
  const corrected = entered.value.part.withTurnedCardsOf({ layout: start.layout, named }, sketched);
  putCorrected(
    readClock().withStartCorrected({ kind: 'position', layout: corrected.layout }, corrected.named),
  );
}

/** Moves that the correction does not allow are taken back. */
function putCorrected(corrected: Session): void {
  const lost = session.value.record.played - corrected.record.played;
  setSession(corrected);
  if (lost > 0) showNotice({ text: () => words.value.realCards.movesTakenBack(lost), lasting: true });
}
