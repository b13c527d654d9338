import { suitOf } from '../../cards/card.ts';
import type { HintWords } from '../hint-words.ts';
import { SUIT_NAMES, the } from './cards.ts';

export const hintWords: HintWords = {
  reasons: {
    'turn-on': () => 'You may have a use for what comes.',
    'towards-win': () => 'This way the game comes out.',
    'best-on-guesses': () => 'That looks best from the cards that you have entered.',
    'towards-home': () => 'Then more cards can soon go up.',
    'towards-turning': () => 'Then you can soon turn a new card.',
    'safe-home': () => 'That is safe, as no card needs to lie on it.',
    'brings-home': () => 'That is one more card up.',
    'starts-foundation': ({ card }) => `That gets the ${SUIT_NAMES[suitOf(card)]} started.`,
    'ends-foundation': ({ card }) => `That finishes the ${SUIT_NAMES[suitOf(card)]}.`,
    'turns-card': () => 'That turns the card beneath.',
    'turns-last': () => 'That turns the last hidden card beneath it.',
    'frees-card': ({ card }) => `That frees ${the(card)}.`,
    'makes-host': ({ card, next }) => `Then ${the(next)} can go on ${the(card)}.`,
    'lets-follow': ({ next }) => `Then ${the(next)} can follow.`,
    'empties-column': () => 'That gives you an empty column.',
  },
  outlooks: {
    'no-way-seen': 'But the hint sees no way for the game to come out.',
    'proven-loss': 'But the game can no longer come out.',
    'no-win-found': 'The hint has found no win, but there may be one.',
  },
  nothingHelps: 'No move leads any further now.',
  nothingFound: 'The hint found no way on, but there may be one.',
  alreadyWon: 'The game is already won.',
};
