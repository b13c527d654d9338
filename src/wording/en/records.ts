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
  apart: (helped: number, replaysWon: number, replays: number): string =>
    `Won with help: ${helped}. Replays won: ${replaysWon} of ${replays}.`,
  recordsHelp: 'Streaks and bests leave out both.',
  balance: (now: string, lowest: string, highest: string): string =>
    `Balance: ${now}. Lowest ${lowest}, highest ${highest}.`,
  history: 'Past games',
  noGames: 'A game counts from its first move.',
  cameOut: 'Won',
  assisted: 'with help',
  replay: 'replay',
  more: 'Show more',
};

export const backup = {
  title: 'Backup',
  help: 'Save every game and setting in one file, to keep or to bring to another device. A file that you bring in is added to what is here.',
  save: 'Save to a file',
  load: 'Bring in a file',
  saved: 'The file is among your downloads.',
  loaded: (added: number, alreadyHere: number): string =>
    `${counted(added, 'game', 'games')} brought in. Already here: ${alreadyHere}.`,
  failed: 'The browser could not handle the file. Try again.',
  nothingChanged: 'Nothing has been changed.',
  problems: {
    'backup-too-large': 'The file is over 250 MB, which is more than a backup can be.',
    'not-a-backup': 'That file is not a backup from Sjuerkabal.',
    'backup-cut-short': 'The backup is damaged or cut short.',
    'backup-too-new': 'The backup comes from a newer version. Update the game first.',
    'backup-not-stored': 'The browser’s storage is blocked or full.',
  },
  gameDamaged: (number: number): string => `Game ${number} in the backup cannot be read.`,
  persisted: 'The browser has promised to keep your games.',
  notPersisted: 'The browser may clear your games if it runs short of room, so keep a file.',
  setAside: (games: number): string =>
    `${counted(games, 'game', 'games')} could not be read. What is left is set aside, and goes into the file.`,
};

export const share = {
  title: 'Share',
  withMoves: 'With my moves',
  link: 'Link',
  code: 'The link as a QR code',
  tooLong: 'This many moves do not fit in a QR code, but the link works.',
  copy: 'Copy the link',
  send: 'Send …',
  copied: 'The link is copied.',
  copyByHand: 'The browser would not copy it. Select the link above and copy it yourself.',
};
