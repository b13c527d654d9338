import type { Card } from '../../cards/card.ts';
import type { Saying } from '../../engine/lessons.ts';
import { counted, the } from './cards.ts';

export const puzzles = {
  rating: 'Your rating',
  noneTried: 'It rises as you solve puzzles, and they get harder.',
  solvedOf: (solved: string, tried: string): string => `${solved} of ${tried} solved at the first try`,
  whatCounts: 'A puzzle counts as solved with no wrong move and no hint.',
  simulated: 'A puzzle is rated by how often simulated players fail it, not people.',
  kind: 'The stock',
  ofTheDayHelp: {
    waiting: 'The same for all who turn as many cards.',
    tried: 'You have tried it.',
    solved: 'Solved',
  },
  mistakesWaiting: (count: number): string =>
    `${counted(count, 'position', 'positions')} from your own games.`,
  noMistakes: 'None just now. Your games are looked over after you have played them.',
  byTheme: 'Choose a theme',
  solvedInTheme: (solved: string, all: string): string => `${solved} of ${all} solved`,
  first: 'Solve a puzzle',
  next: 'Next puzzle',
  skip: 'Skip',
  leave: 'Stop practising',

  task: { lead: 'Find the way to win', more: 'A tempting move loses. The hidden cards show in grey.' },
  stock: 'The small cards are the stock.',
  stockInThrees:
    'You turn three: small cards with a yellow bar come up now, those with blue in the next pass.',
  onTrack: 'It can still be won.',
  hiddenLeft: (cards: number): string => `${counted(cards, 'hidden card', 'hidden cards')} to go.`,
  emptyStock: 'Now get the rest out of the stock.',
  lost: {
    lead: 'Now it cannot be won.',
    more: 'Every way on from here has been tried, and none gets through.',
  },
  takeBack: 'Take it back',
  solved: 'Solved!',
  solvedAtLast: 'You got there, after a slip.',
  solvedWithHelp: 'You got there, with a little help.',
  trapWas: (deed: string): string => `The trap was to ${deed}.`,
  wouldStick: (card: Card): string => `You would never have freed ${the(card)}.`,
  difficulty: (rating: string): string => `Difficulty ${rating}`,

  retry: (deed: string): Saying => ({
    lead: 'Can you find a better move?',
    more: `In your game you ${deed} here.`,
  }),
  sameAgain: 'That is what you played then.',
  noBetter: 'That is no better.',
  carryOn: { lead: 'No harm done.', more: 'What next?' },
  best: 'That is the one!',
  alsoGood: 'That is a good move too.',
  hintWas: (deed: string): string => `Our own first move would have been to ${deed}.`,
  comesBack: 'This one will come back another time.',
  noMoreMistakes: 'That was all the mistakes for now.',
  nextMistake: 'Next mistake',
};
