import type { Saying } from '../../engine/lessons.ts';
import { counted } from './cards.ts';

export const puzzles = {
  rating: 'Your rating',
  noneTried: 'It rises as you solve puzzles, and they get harder.',
  solvedOf: (solved: string, tried: string): string => `${solved} of ${tried} solved at the first try`,
  simulated: 'A puzzle is rated by how often simulated players fail it, not people.',
  kind: 'The stock',
  ofTheDay: 'Puzzle of the day',
  ofTheDayHelp: { waiting: 'The same for everybody today.', tried: 'You have tried it.', solved: 'Solved' },
  mistakesWaiting: (count: number): string =>
    `${counted(count, 'position', 'positions')} from your own games.`,
  noMistakes: 'None just now. Your games are looked over after you have played them.',
  byTheme: 'Choose a theme',
  solvedInTheme: (solved: string, all: string): string => `${solved} of ${all} solved`,
  first: 'Solve a puzzle',
  next: 'Next puzzle',
  skip: 'Skip',
  leave: 'Stop practising',

  task: {
    lead: 'Can you turn all the grey cards?',
    more: 'Think first, for a tempting move loses.',
  },
  seeStock: 'The small cards show the stock.',
  turnsSeveral: (draw: number): string => `You turn ${draw} at a time.`,
  onTrack: 'It can still be won.',
  hiddenLeft: (cards: number): string => `${counted(cards, 'grey card', 'grey cards')} to go.`,
  emptyStock: 'Now get the rest out of the stock.',
  lost: {
    lead: 'Now it cannot be won.',
    more: 'Every way on from here has been tried, and none gets through.',
  },
  takeBack: 'Take it back',
  solved: 'Solved!',
  solvedAtLast: 'You got there!',
  trapWas: (deed: string): string => `The trap was to ${deed}.`,
  difficulty: (rating: string): string => `Difficulty ${rating}`,

  retry: (deed: string): Saying => ({
    lead: 'Can you find a better move?',
    more: `In your game you ${deed} here.`,
  }),
  sameAgain: 'That is what you played then.',
  noBetter: 'That is no better.',
  carryOn: { lead: 'No harm done.', more: 'The choice is still ahead of you.' },
  best: 'That is the one!',
  alsoGood: 'That is a good move too.',
  hintWas: (deed: string): string => `The hint here is to ${deed}.`,
  comesBack: 'This one will come back later.',
  nextMistake: 'Next mistake',
};
