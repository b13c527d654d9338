import { counted } from './cards.ts';

export const backup = {
  help: 'Save every game, puzzle result, setting and photo in one file, to keep or to bring to another device. A file that you bring in is added to what is here.',
  save: 'Save to a file',
  load: 'Bring in a file',
  outcomes: {
    downloaded: 'The file is among your downloads.',
    shared: 'The file has gone where you chose.',
    cancelled: 'No file was saved.',
    'needs-press': 'The file is ready. Press “Save to a file” once more to choose where it goes.',
  },
  notWhole:
    'The browser’s storage could not be read, so the games and photos that lie there are not in the file.',
  loaded: (games: number): string =>
    `${games === 0 ? 'No games' : counted(games, 'game', 'games')} brought in.`,
  alreadyHere: (games: number): string => `${counted(games, 'game was', 'games were')} here already.`,
  undated: (games: number): string =>
    `${counted(games, 'game', 'games')} had an impossible date, and came in without it.`,
  triesAdded: (tries: number): string => `${counted(tries, 'puzzle result', 'puzzle results')} brought in.`,
  photosAdded: (photos: number): string =>
    `${counted(photos, 'photo', 'photos')} brought in. See Cards and table in the menu.`,
  photosPassedOver: (photos: number): string =>
    `${counted(photos, 'photo was', 'photos were')} not brought in, since you have chosen your own here. Remove yours and bring in the file again to switch.`,
  photoDamaged: {
    back: 'The photo for the card backs in the backup is damaged.',
    table: 'The photo for the table in the backup is damaged.',
  },
  failed: 'The browser could not handle the file. Try again.',
  nothingChanged: 'Nothing has been changed.',
  problems: {
    'backup-too-large': 'The file is over 250 MB, which is more than a backup can be.',
    'not-a-backup': 'That file is not a backup from Sjuerkabal.',
    'backup-cut-short': 'The backup is damaged or cut short.',
    'backup-tries-damaged': 'The puzzle results in the backup are damaged.',
    'backup-too-new': 'The backup comes from a newer version. Update the game first.',
    'backup-not-stored': 'The browser’s storage is blocked or full.',
  },
  gameDamaged: (number: number): string => `Game ${number} in the backup cannot be read.`,
  persisted: 'The browser has promised to keep your games.',
  notPersisted: 'The browser may clear your games if it runs short of room, so keep a file.',
  setAside: (games: number): string =>
    `${counted(games, 'game', 'games')} could not be read. What is left is set aside, and goes into the file.`,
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
