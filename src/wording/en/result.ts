// What a win's highlights say, and the words for sharing it. They load near a win.
import { counted } from './cards.ts';

const moves = (count: number): string => counted(count, 'move', 'moves');

export const result = {
  highlights: 'About this win',
  today: 'Today’s deal is solved',
  day: (date: string): string => `${date} is solved`,
  month: (month: string): string => `All of ${month} is solved!`,
  bestTime: 'Your best time with these rules',
  nextBest: (time: string): string => `The next best is ${time}`,
  streak: (wins: number): string => `${wins} wins in a row`,
  longestStreak: 'Your record with these rules',

  solver: {
    looking: 'The solver is looking for a short win …',
    none: 'The solver has no win to compare yours with.',
    behind: (own: number, found: number): string =>
      `You took ${moves(own)}. The solver’s shortest known win takes ${found}.`,
    level: (own: number): string => `You took ${moves(own)}, just like the solver’s shortest known win!`,
    ahead: (own: number, found: number): string =>
      `Your ${moves(own)} beat the solver’s shortest known win of ${found}!`,
  },

  compared: {
    ahead: 'You beat the shared result!',
    level: 'Level with the shared result',
    behind: 'The shared result still stands',
  },
  movesGap: (more: number): string =>
    more === 0
      ? 'You took as many moves'
      : `You took ${moves(Math.abs(more))} ${more < 0 ? 'fewer' : 'more'}`,
  timeGap: (more: number, time: string): string =>
    more === 0 ? 'in the same time' : `${time} ${more < 0 ? 'faster' : 'slower'}`,
  withHelp: 'with help',

  share: 'Share result',
  sharing: {
    withResult: 'With my result',
    withResultHelp: 'It gives away no cards and no moves.',
    lines: 'Your result',
    challenge: 'Can you beat it?',
    copy: 'Copy the result',
    copied: 'The result is copied.',
    copyByHand: 'The browser would not copy it. Select the text above and copy it yourself.',
  },
};
