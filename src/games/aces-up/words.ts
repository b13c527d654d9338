import { type Card, suitOf } from '../../cards/card.ts';
import type { Sentences } from '../../engine/words.ts';
import * as english from '../../wording/en/cards.ts';
import * as norwegian from '../../wording/nb/cards.ts';
import type { OwnRefusal } from './patience.ts';

/** `next` is the higher card. */
export type OwnReason =
  | { readonly code: 'ace-at-foot' | 'suits-next-rows' }
  | {
      readonly code: 'outranked' | 'outranked-by-ace' | 'frees-higher' | 'frees-ace';
      readonly card: Card;
      readonly next: Card;
    };

interface Words {
  readonly problems: Sentences<OwnRefusal>;
  readonly reasons: Sentences<OwnReason>;
}

const { cardName, SUIT_NAMES, the } = english;

const en: Words = {
  problems: {
    'ace-stays': () => 'Aces are highest, so they stay to the end.',
    'only-to-empty': () => 'A card can only be moved to an empty column.',
    'none-higher': ({ card }) =>
      `The ${cardName(card)} can only go when a higher card of ${SUIT_NAMES[suitOf(card)]} lies on top of another column.`,
  },
  reasons: {
    'suits-next-rows': () => 'It lies better there when the next rows come.',
    'ace-at-foot': () => 'There the ace is in the way of no card.',
    outranked: ({ next }) => `The ${cardName(next)} is higher.`,
    'outranked-by-ace': ({ next }) => `The ace beats all other ${SUIT_NAMES[suitOf(next)]}.`,
    'frees-ace': ({ card }) => `That brings the ace back into play, and then ${the(card)} can go.`,
    'frees-higher': ({ card, next }) => `That frees ${the(next)}, and then ${the(card)} can go.`,
  },
};

const nb: Words = {
  problems: {
    'ace-stays': () => 'Essene er høyest, så de skal bli igjen til slutt.',
    'only-to-empty': () => 'Du kan bare flytte kort til en tom kolonne.',
    'none-higher': ({ card }) =>
      `${norwegian.subject(card)} kan først tas bort når en høyere ${norwegian.SUIT_NAMES[suitOf(card)]} ligger fritt.`,
  },
  reasons: {
    'suits-next-rows': () => 'Der ligger kortet bedre når de neste radene kommer.',
    'ace-at-foot': () => 'Der ligger ikke esset i veien for noe.',
    outranked: ({ next }) => `${norwegian.subject(next)} er høyere.`,
    'outranked-by-ace': ({ next }) => `Esset er høyest i ${norwegian.SUIT_NAMES[suitOf(next)]}.`,
    'frees-ace': ({ card }) => `Da kommer esset fram igjen, og det slår ${norwegian.cardName(card)}.`,
    'frees-higher': ({ card, next }) =>
      `Da kommer du til ${norwegian.cardName(next)}, så du kan ta bort ${norwegian.cardName(card)}.`,
  },
};

export const words = { nb, en };
