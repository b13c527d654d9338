import type { Sentences } from '../../engine/words.ts';
import { anyOfRank, cardName, counted, the } from '../../wording/en/cards.ts';
import type { OwnReason, OwnRefusal } from '../codes.ts';

export const problems: Sentences<OwnRefusal> = {
  'only-to-waste': () => 'In this game, cards can only go onto the waste.',
  'no-rows-left': () => 'All the cards have been dealt.',
  'king-and-ace': () => 'King and ace are not neighbours in this game.',
  'not-onto-stock': () => 'No card can go back on the stock.',
  'stays-on-waste': () => 'Cards stay on the waste.',
  'discard-first': ({ card }) => `You cannot deal while a card can go. Remove ${the(card)} first.`,
  'not-a-neighbour': ({ top, wanted }) => `Only ${wanted.map(anyOfRank).join(' or ')} fits on ${the(top)}.`,
};

export const reasons: Sentences<OwnReason> = {
  'wins-game': () => 'That wins the game.',
  'clears-peak': () => 'That clears a whole peak.',
  'clears-column': () => 'That finishes the column.',
  'digs-deepest': () => 'That turns a card in the column that hides the most.',
  'rest-goes-up': () => 'All the rest can go straight up.',
  'turns-in-run': ({ cards }) => `That turns a new card, and makes ${cards} in a row.`,
  'turns-one': () => 'That turns a new card.',
  'turns-two': () => 'That turns two new cards.',
  'starts-run': ({ cards }) => `That starts a run of ${cards} cards.`,
  'run-goes-on': ({ cards }) => `The run goes on, with ${cards} more cards after this one.`,
  'run-reaches': ({ cards }) => `That makes ${cards} cards in a row.`,
  'leaves-cards': ({ cards }) => `That leaves ${counted(cards, 'card', 'cards')} to clear.`,
  'leads-to': ({ card }) => `Then you can take ${the(card)}.`,
  'frees-next': ({ card }) => `That frees ${the(card)}, which you can take next.`,
  'frees-riser': ({ card }) => `That frees ${the(card)}, which can go up.`,
  'one-cover-left': ({ card }) => `Then only ${the(card)} must go before you turn a new card.`,
  'saves-card': ({ card }) => `The ${cardName(card)} fits, but it may pay to keep it for later.`,
  'leaves-card': ({ card }) => `That passes up ${the(card)}, which fits now.`,
  'nothing-fits': ({ card }) => `No free card fits on ${the(card)}.`,
  'hopes-for-run': ({ rank, cards }) =>
    `Nothing fits now, but if ${anyOfRank(rank)} comes, there are ${cards} cards in a row to take.`,
  'hopes-to-turn': ({ rank, card }) =>
    `Nothing fits now, but if ${anyOfRank(rank)} comes, you can take ${the(card)} and turn a card.`,
  'few-turns-left': ({ cards }) => `Nothing fits, and the stock is down to ${cards} cards.`,
  'last-turn': () => 'Nothing fits, and this is the last card of the stock.',
  'none-can-go': () => 'No card can go as they lie now.',
  'few-rows-left': ({ rows }) => `No card can go, and there are ${rows} rows left to deal.`,
  'keeps-space': () => 'No card can go. It may pay to let the empty column take a new card.',
  'last-row': () => 'No card can go, and this is the last row.',
};

export const whyStuck = {
  waste: 'The stock is spent, and no free card fits on the waste.',
  discard: 'The stock is spent, and no move can remove another card.',
  foundations: 'No move can turn a new card or bring more cards home.',
};
