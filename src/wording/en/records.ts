import { counted } from './cards.ts';

export const statistics = {
  title: 'Statistics',
  rules: 'Rules',
  figures: {
    played: 'Played',
    won: 'Won',
    rate: 'Win rate',
    streak: 'Streak',
    longestStreak: 'Best streak',
    bestTime: 'Best time',
    bestScore: 'Best score',
  },
  ofWinnable: (won: number, winnable: number): string =>
    `At the first try you won ${won} of the ${counted(winnable, 'deal', 'deals')} that could be won.`,
  undecided: (deals: number): string => `${counted(deals, 'deal has', 'deals have')} no verdict.`,
  wonWithHelp: (games: number): string => `Won with help: ${games}.`,
  replaysWon: (won: number, replays: number): string => `Replays won: ${won} of ${replays}.`,
  recordsHelp: 'Streaks and bests count only first tries without help.',
  balance: (now: string, lowest: string, highest: string): string =>
    `Balance: ${now}. Lowest ${lowest}, highest ${highest}.`,
  total: (now: string, lowest: string, highest: string): string =>
    `These games together: ${now} points. Lowest ${lowest}, highest ${highest}.`,
  pastGame: 'A past game',
  playOn: 'Play on',
  pastGameHelp: 'It stays as it is until you play on.',
  pastGameWon: 'You won it.',
  history: 'Past games',
  noGames: 'A game counts from its first move.',
  cameOut: 'Won',
  assisted: 'with help',
  replay: 'replay',
  more: 'Show more',
};

export const backup = { title: 'Backup' };

export const homeScreen = {
  clearedWhenAway: 'Safari deletes your games if you stay away for a week. On the home screen they are kept.',
  startsEmpty:
    'Have you played in Safari? Those games do not come along by themselves, but you can bring them in.',
};

export const share = {
  title: 'Share',
  withMoves: 'With my moves',
  link: 'Link',
  code: 'The link as a QR code',
  tooLong: 'This many moves do not fit in a QR code, but the link works.',
  tooManyMoves: 'This many moves do not fit in a link.',
  onlyHere: (host: string): string =>
    `This link works only on this device, since it leads to ${host}. To let a phone on your network join, start the game with “kabal serve --host 0.0.0.0”, and open the address that it prints.`,
  copy: 'Copy the link',
  send: 'Send …',
  copied: 'The link is copied.',
  copyByHand: 'The browser would not copy it. Select the link above and copy it yourself.',
};
