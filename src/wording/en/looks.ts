export const looks = {
  places: { back: 'Card back', table: 'Table' },
  backs: {
    selbu: 'Selbu',
    setesdal: 'Setesdal',
    reindeer: 'Reindeer',
    rosemaling: 'Rose painting',
    carving: 'Chip carving',
    aurora: 'Northern lights',
    fjord: 'Midnight sun',
  },
  tables: {
    felt: 'Felt',
    pine: 'Pine',
    cloth: 'Woven cloth',
    wool: 'Knitting',
    rosemaling: 'Rose painting',
    aurora: 'Northern lights',
    fjord: 'Fjord',
  },
  preview: (back: string, table: string): string => `Preview. Card back: ${back}. Table: ${table}.`,
  photo: 'Own photo',
  focus: 'Slide the photo',
  replace: 'Change photo',
  remove: 'Remove photo',
  photoHelp: {
    back: 'The photo stays on this device, and goes into your backups.',
    table:
      'The photo is dimmed so that the cards stand out. It stays on this device, and goes into your backups.',
  },
  working: 'One moment …',
  problems: {
    'file-too-large': (size: string, limit: number): string =>
      `The file is ${size} MB, and the limit is ${limit} MB. Choose a smaller picture.`,
    'too-many-pixels': (size: string, limit: number): string =>
      `The picture has ${size} megapixels, and the limit is ${limit}. Choose a smaller one.`,
    unreadable: 'The file is damaged, or is not a photo that this browser can open. Try a JPEG or a PNG.',
    'not-stored': 'The browser’s storage is full or blocked.',
  },
  nothingChanged: 'Nothing has been changed.',
};
