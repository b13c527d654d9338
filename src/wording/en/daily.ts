// The words of the calendar, which load with it.
import { counted } from './cards.ts';

export const daily = {
  help: 'The same for everybody, and it can be won.',
  rules: 'Rules',
  game: 'Game',
  playTodayAgain: 'Play today’s deal again',
  playToday: 'Play today’s deal',
  earlier: 'The month before',
  later: 'The month after',
  states: { solved: 'solved', elsewhere: 'another deal solved', begun: 'begun' },
  run: (days: number): string => (days === 1 ? '1 day so far' : `${days} days in a row`),
  noRun: 'Start a run of days',
  runHelp: 'Any game counts, and missed days can be made up.',
  longestRun: (days: number): string =>
    `Your longest run is ${counted(days, 'day', 'days')}. Missed days can be made up.`,
  solvedDays: (days: number, all: number): string => `${days} of ${all} days solved`,
  toEarn: 'Solve them all, and this plate is yours.',
  earned: (name: string): string => `The plate “${name}” is on your shelf.`,
  shelf: 'Your shelf',
  /** From January. */
  keepsakes: [
    'Snow crystal',
    'Selbu mittens',
    'Northern lights',
    'Painted egg',
    'The 17th of May',
    'Midsummer fire',
    'Sailing on the fjord',
    'Strawberries',
    'Toadstools',
    'Rowan berries',
    'A light in the cabin',
    'Christmas heart',
  ],
};
