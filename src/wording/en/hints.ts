import { type Card, isRed, rankOf } from '../../cards/card.ts';
import type { HintWords } from '../hint-words.ts';
import { cardName, kindName } from './cards.ts';

const the = (card: Card): string => `the ${cardName(card)}`;

export const hintWords: HintWords = {
  reasons: {
    'look-through': () => 'Look through the whole stock first, so that you know what is in it.',
    'turn-on': () => 'That way you get to see something new.',
    'towards-win': () => 'It is the next move on a way to win.',
    'towards-home': () => 'It helps to get more cards up.',
    'towards-turning': () => 'It is a step towards turning a new card.',
    'safe-home': ({ card }) => `You do not need ${the(card)} to build on.`,
    'brings-home': ({ card }) => `With ${the(card)} up, one more card is home.`,
    'leave-card': ({ card }) => `You could play ${the(card)}, but your chances look better if you leave it.`,
    'keep-down': ({ card }) =>
      `Keep ${the(card)} down for now, for ${kindName(rankOf(card) - 1, !isRed(card))} to lie on.`,
    'turns-card': ({ column }) => `It turns a hidden card in column ${column}.`,
    'turns-longest': () => 'It turns a card in the column with the most hidden cards.',
    'turns-last': ({ column }) => `It turns the last hidden card in column ${column}.`,
    'no-king-ready': ({ column }) => `Do not empty column ${column}: no king is ready for it.`,
    'takes-king': ({ card }) => `It empties a column for ${the(card)}.`,
    'frees-card': ({ card }) => `It frees ${the(card)}.`,
    'shifts-stock': ({ card }) => `It shifts the stock, so that ${the(card)} comes up.`,
    'from-stock': ({ card }) => `It gets ${the(card)} out of the stock and onto the table.`,
    'makes-host': ({ card, next }) => `Then ${the(next)} can go on ${the(card)}.`,
    'lets-follow': ({ card, next }) => `Then ${the(next)} can follow ${the(card)} up.`,
    'leave-for': ({ card, next }) => `Leave ${the(card)} where it is, or ${the(next)} will not come up.`,
    'frees-cell': () => 'It gives you a free cell back.',
    'makes-room': () => 'It makes room for the moves that follow.',
    'empties-column': ({ column }) => `It empties column ${column}.`,
    'digs-for': ({ card }) => `It brings you closer to ${the(card)}.`,
    'joins-suit': ({ card, next }) => `Then ${the(card)} and ${the(next)} move together, in one suit.`,
    'finishes-set': () => 'It finishes a suit from king to ace.',
    'tidies-up': () => 'It leaves the columns in better order.',
    'fills-for-deal': () => 'Every column needs a card before you can deal.',
    'deal-row': () => 'No move on the table gains more now.',
    'king-alone': () => 'A king is thirteen by itself.',
    'clears-more': () => 'It takes two more cards off the table.',
    'keeps-pairs': () => 'It leaves the cards that the rest of the pyramid needs.',
  },
  prospects: {
    'proven-loss': 'This game can no longer come out.',
    'no-win-found': 'No sure win was found in time.',
  },
  nothingHelps: 'No move helps now: none brings the game any further.',
  alreadyWon: 'The game is already won.',
  turn: (times, until) =>
    `Turn the stock${['', ' twice'][times - 1] ?? ` ${times} times`}${until ? `, until ${the(until)} is on top` : ''}.`,
  goHome: (card) => `Send ${the(card)} up.`,
  goToColumn: (card, host, isTakenBack) => {
    const target = host ? `onto ${the(host)}` : 'to the empty column';
    return isTakenBack ? `Take ${the(card)} down ${target}.` : `Move ${the(card)} ${target}.`;
  },
};
