import { type Card, isRed, rankOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { kindName, the } from '../../../wording/en/cards.ts';
import type { OwnCause, OwnReason, OwnRefusal } from '../codes.ts';

export const problems: Sentences<OwnRefusal> = {
  'take-back-off': () => 'Take-back is off in this game, so cards stay on the foundations.',
  'not-a-target': () => 'Cards cannot go there. Try a column or a foundation.',
};

const guestOf = (card: Card): string => kindName(rankOf(card) - 1, !isRed(card));
const hostOf = (card: Card): string => kindName(rankOf(card) + 1, !isRed(card));

export const reasons: Sentences<OwnReason> = {
  'look-through': () => 'Then you know what is in it before you decide.',
  'nothing-turns': () => 'No move on the table turns a card.',
  'hopes-for-ace': () => 'An ace may come.',
  'hopes-for-host': ({ card }) => `If ${hostOf(card)} comes, you can move ${the(card)}.`,
  'look-first': ({ card }) => `Leave ${the(card)} until you have seen more of the stock.`,
  'leave-card': ({ card }) => `You could play ${the(card)}, but here it looks better to wait.`,
  'comes-again': ({ card }) =>
    `See more of the stock before you choose, as ${the(card)} will come round again.`,
  'no-help-yet': ({ card }) => `You could play ${the(card)}, but it does not help you turn a card yet.`,
  'king-can-wait': ({ card }) => `Leave ${the(card)} for now, as a more useful king may come.`,
  'would-shift': ({ card }) => `Leave ${the(card)} for now, or you shift the cards that come after it.`,
  'keep-down': ({ card }) => `Keep ${the(card)} down for now, as ${guestOf(card)} may need it.`,
  'turns-longest': () => 'That turns a card in the column with the most hidden cards.',
  'no-king-ready': ({ card }) =>
    `Leave ${the(card)} where it is, as an empty column is no use without a king.`,
  'takes-king': ({ card }) => `That empties a column for ${the(card)}.`,
  'shifts-stock': ({ card }) => `That shifts the stock, so that you can get to ${the(card)}.`,
  'gives-place': ({ card }) => `Then you have a place for ${guestOf(card)}.`,
  'from-stock': () => 'That is one card fewer in the stock.',
  'leave-for': ({ card, next }) => `Leave ${the(card)} where it is, or you will not get to ${the(next)}.`,
};

export const causes: Record<OwnCause, string> = {
  'turn-early': 'Turn hidden cards early.',
  'longest-first': 'Attack the longest columns first.',
  'king-ready': 'Do not empty a column without a king ready.',
  'keep-down': 'Do not send a card up while you may need to build on it.',
  'use-stock': 'Use the stock on purpose: not every card that fits should be played.',
  'low-from-waste': 'Think before you send an ace or a two up from the waste: it shifts the stock.',
  'king-without-plan': 'Have a plan for a king before you give it the empty column.',
  'passed-card': 'Do not turn past a card that you have a use for.',
};

export const whyStuck = 'No move can turn a new card or bring more cards home.';
