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

export const backup = {
  title: 'Backup',
  help: 'Save every game and setting in one file, to keep or to bring to another device. A file that you bring in is added to what is here.',
  save: 'Save to a file',
  load: 'Bring in a file',
  outcomes: {
    downloaded: 'The file is among your downloads.',
    shared: 'The file has gone where you chose.',
    cancelled: 'No file was saved.',
    'needs-press': 'The file is ready. Press “Save to a file” once more to choose where it goes.',
  },
  notWhole: 'The browser’s storage could not be read, so the games that lie there are not in the file.',
  loaded: (games: number): string =>
    `${games === 0 ? 'No games' : counted(games, 'game', 'games')} brought in.`,
  alreadyHere: (games: number): string => `${counted(games, 'game was', 'games were')} here already.`,
  undated: (games: number): string =>
    `${counted(games, 'game', 'games')} had an impossible date, and came in without it.`,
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

export const homeScreen = {
  clearedWhenAway: 'Safari deletes your games if you stay away for a week. On the home screen they are kept.',
  startsEmpty:
    'Have you played in Safari? Those games do not come along by themselves, but you can bring them in.',
  moving: {
    title: 'Keep your games on the home screen',
    why: 'Safari deletes a site’s games after seven days without a visit. On the home screen they are kept, but the game starts empty there.',
    steps: [
      'Press “Save to a file” above.',
      'Press Safari’s share button, and then “Add to Home Screen”. On a Mac it is “Add to Dock”.',
      'Open the game from there. Choose Menu, Backup and “Bring in a file”.',
    ],
  },
  fetching: {
    title: 'Games from Safari',
    why: 'The home screen and Safari each keep their own games.',
    steps: [
      'Open the game in Safari. Choose Menu, Backup and “Save to a file”.',
      'Come back here, press “Bring in a file”, and pick it among your downloads.',
    ],
  },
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
