import { isRed, rankOf } from '../../../cards/card.ts';
import type { Sentences } from '../../../engine/words.ts';
import { counted, kindName, the } from '../../../wording/en/cards.ts';
import { clipped } from '../../../wording/text.ts';
import type { OwnCause, OwnLayoutProblem, OwnReason, OwnRefusal, TooManyLeft } from '../codes.ts';

export const layoutProblems: Sentences<OwnLayoutProblem> = {
  'not-a-position': ({ text }) => `"${clipped(text)}" is not a position.`,
  'column-count': ({ count }) => `There are ${counted(count, 'column', 'columns')}, not 7.`,
  'too-many-face-down': ({ column, count }) =>
    `Column ${column} has ${count} face-down cards. It cannot have more than 6.`,
  'top-face-down': ({ column }) => `The top card of column ${column} is face down.`,
  'broken-run': ({ column, card, host }) => `${card} cannot lie face up on ${host} in column ${column}.`,
};

export const problems: Sentences<OwnRefusal | OwnLayoutProblem | TooManyLeft> = {
  'take-back-off': () => 'Take-back is off in this game, so cards stay on the foundations.',
  'not-a-target': () => 'Cards cannot go there. Try a column or a foundation.',
  'needs-king': () => 'Only a king can go in an empty column.',
  ...layoutProblems,
  'too-many-left': ({ count }) =>
    `${count} cards are left over for the stock and the waste, which hold 24 at most. Check how many are hidden in each column.`,
};

export const reasons: Sentences<OwnReason> = {
  'look-through': () => 'Look through the whole stock first, so that you know what is in it.',
  'leave-card': ({ card }) => `You could play ${the(card)}, but your chances look better if you leave it.`,
  'keep-down': ({ card }) =>
    `Keep ${the(card)} down for now, for ${kindName(rankOf(card) - 1, !isRed(card))} to lie on.`,
  'turns-longest': () => 'It turns a card in the column with the most hidden cards.',
  'no-king-ready': ({ column }) => `Do not empty column ${column}: no king is ready for it.`,
  'takes-king': ({ card }) => `It empties a column for ${the(card)}.`,
  'shifts-stock': ({ card }) => `It shifts the stock, so that ${the(card)} comes up.`,
  'from-stock': ({ card }) => `It gets ${the(card)} out of the stock and onto the table.`,
  'leave-for': ({ card, next }) => `Leave ${the(card)} where it is, or ${the(next)} will not come up.`,
};

export const causes: Record<OwnCause, string> = {
  'turn-early': 'Turn hidden cards early.',
  'longest-first': 'Attack the longest columns first.',
  'king-ready': 'Do not empty a column without a king ready.',
  'keep-down': 'Do not send a card up while you may need to build on it.',
  'use-stock': 'Use the stock on purpose: not every card that fits should be played.',
  'low-from-waste': 'Think before you send an ace or a two up from the waste: it shifts the stock.',
  'king-without-plan': 'Have a plan for a king before you give it the empty column.',
  'passed-card': 'Note what is in the stock: you turned past a card that you needed.',
};

export const whyStuck = 'No move can turn a new card or bring more cards home.';
