import type { Sentences } from '../../../engine/words.ts';
import { the } from '../../../wording/en/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';
import { USUAL_CELLS } from '../rules.ts';

const ALL_TAKEN = [
  'The only cell is taken.',
  'Both cells are taken.',
  'All three cells are taken.',
  'All four cells are taken.',
];

export const problems: Sentences<OwnRefusal> = {
  'no-free-cell': ({ cells = USUAL_CELLS }) => ALL_TAKEN[cells - 1]!,
  'no-such-cell': ({ cells }) => `There is no such cell. This game has only ${cells === 1 ? 'one' : cells}.`,
  'cell-taken': () => 'A cell holds only one card.',
  'run-too-long': ({ cards, most }) =>
    `That is ${cards} cards, and the free cells and empty columns let you move only ${most}.`,
};

export const reasons: Sentences<OwnReason> = {
  'frees-cell': () => 'It gives you a free cell back.',
  'digs-for': ({ card }) => `It brings you closer to ${the(card)}.`,
  'frees-for': ({ card, next }) => `That frees ${the(card)}, which will soon go on ${the(next)}.`,
  'bares-riser': ({ card }) => `Then ${the(card)} beneath it can go up.`,
  'clears-way': ({ card }) => `That makes room to move ${the(card)} with the cards on it.`,
};

export const whyStuck = 'No move can bring more cards home.';
