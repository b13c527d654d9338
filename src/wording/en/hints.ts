import type { HintWords } from '../hint-words.ts';
import { the } from './cards.ts';

export const hintWords: HintWords = {
  reasons: {
    'turn-on': () => 'That way you get to see something new.',
    'towards-win': () => 'It is the next move on a way to win.',
    'towards-home': () => 'It helps to get more cards up.',
    'towards-turning': () => 'It is a step towards turning a new card.',
    'safe-home': ({ card }) => `You do not need ${the(card)} to build on.`,
    'brings-home': ({ card }) => `With ${the(card)} up, one more card is home.`,
    'turns-card': ({ column }) => `It turns a hidden card in column ${column}.`,
    'turns-last': ({ column }) => `It turns the last hidden card in column ${column}.`,
    'frees-card': ({ card }) => `It frees ${the(card)}.`,
    'makes-host': ({ card, next }) => `Then ${the(next)} can go on ${the(card)}.`,
    'empties-column': ({ column }) => `It empties column ${column}.`,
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
