import { counted } from './cards.ts';

export const skill = {
  accuracy: 'Accuracy',
  outOf: (accuracy: number): string => `${accuracy} of 100`,
  gaveAway: {
    hardlyAny: 'You gave away next to nothing.',
    little: 'You gave away a little of the chance.',
    some: 'You gave away some of the chance.',
    much: 'You gave away much of the chance.',
  },
  noChoice: 'There was no real choice to judge.',
  gaveUp: 'You ended by going round the stock, while there were still moves that helped.',
  dealt: (percent: number): string => `The chance was ${percent}% at the start.`,
  cameUp: {
    kind: 'Then the cards were kind.',
    even: 'Then the cards were middling.',
    unkind: 'Then the cards were unkind.',
  },
  allOpen: 'Every card was on show, so luck had no part after the deal.',
  noWayOut: 'Luck was against you from the deal.',

  title: 'How well you play',
  inHistory: (accuracy: number): string => `accuracy\u00A0${accuracy}`,
  lately: (games: number): string =>
    games === 1 ? 'Accuracy in your last game' : `Accuracy in your last ${games} games`,
  change: (points: number, games: number): string =>
    points === 0
      ? `The same as in the ${games} before.`
      : `${points > 0 ? 'Up' : 'Down'} ${Math.abs(points)} from the ${games} before.`,
  plot: (games: number, lowest: number, highest: number): string =>
    `${games} games, the latest to the right. Lowest ${lowest}, highest ${highest}.`,
  sameDeals: (deals: number, written: string): string =>
    deals === 1 ? 'Wins on the same deal' : `Wins on the same ${written} deals`,
  you: 'You',
  blindPlayer: 'Computer',
  commonest: 'Your commonest kind of mistake',
  times: (count: number): string => counted(count, 'time', 'times'),
  lesson: (title: string): string => `Lesson: ${title}`,
  help: 'Accuracy goes from 0 to 100, by what you could see when you chose. The computer sees no more than you do. First tries count, with or without help.',
  waiting: 'Your latest games are gone through while the page is at rest.',
};
