import type { Sentences } from '../../../engine/words.ts';
import { shortList } from '../../../wording/text.ts';
import type { LongColumns } from '../codes.ts';

const en: Sentences<LongColumns> = {
  'long-columns': ({ columns }) =>
    `The long columns are number ${shortList(columns.map(String))}. FreeCell is dealt here with the first four long, so this table cannot be set up as it is written. ` +
    'Move the long columns to the front: the game is then the same.',
};

const nb: Sentences<LongColumns> = {
  'long-columns': ({ columns }) =>
    `De lange kolonnene er nummer ${shortList(columns.map(String))}. Her deles FreeCell ut med de fire første lengst, så bordet kan ikke legges opp slik det står. ` +
    'Flytt de lange kolonnene først. Da blir kabalen den samme.',
};

export const formatWords = { nb: { problems: nb }, en: { problems: en } };
