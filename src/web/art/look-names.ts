// Settings and backups hold these names, so they are kept for good. The first of each comes with the page.
export const BACK_NAMES = [
  'selbu',
  'setesdal',
  'reindeer',
  'rosemaling',
  'carving',
  'aurora',
  'fjord',
] as const;
export const TABLE_NAMES = ['felt', 'pine', 'cloth', 'wool', 'rosemaling', 'aurora', 'fjord'] as const;

export type BackName = (typeof BACK_NAMES)[number];
export type TableName = (typeof TABLE_NAMES)[number];
