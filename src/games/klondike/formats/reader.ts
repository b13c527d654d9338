import { ok } from '../../../cards/result.ts';
import type { Coded } from '../../../engine/words.ts';
import type { DealText, Reader, Reading } from '../../../formats/reader.ts';
import { isColumnHeader } from '../../../formats/tables/header.ts';
import { looksLikeDeal } from '../../../formats/title-lines.ts';
import type { FormatProblem } from '../codes.ts';
import type { KlondikePosition } from '../position.ts';
import { referee } from '../referee.ts';
import { formatWords } from '../wording/formats.ts';
import { digitLines, digitWriter, parseDigits } from './digits.ts';
import { namesTalon, parsePysol } from './pysol.ts';
import { tables } from './tables.ts';

export const reader: Reader<KlondikePosition> = {
  game: 'klondike',
  referee,
  title: /klondike|(?:sjuer|syver|7-?er)[ -]?kabal/iu,
  words: formatWords,
  ...tables,
  readOwnFormat: asDigits,
  readAgain: asPysol,
  writers: { digits: digitWriter },
};

function asDigits({ lines }: DealText): Reading<FormatProblem> | undefined {
  const digits = digitLines(lines.filter(({ text }) => !isColumnHeader(text)));
  const hasCardsAbove = lines.some(
    ({ line, text }) => line < (digits?.[0]!.line ?? 0) && looksLikeDeal(text),
  );
  if (digits === undefined || hasCardsAbove) return undefined;
  const deck = parseDigits(digits);
  return deck.ok ? ok({ kind: 'deck', deck: deck.value }) : deck;
}

/** PySol's brackets show the columns however the lines are wrapped, and so its own reader may know better. */
function asPysol(
  { body }: DealText,
  { code }: Coded,
  isAskedFor: boolean,
): Reading<FormatProblem> | undefined {
  const isMisshapen = code === 'unknown-shape' || code === 'misplaced-marks';
  if (!namesTalon(body) || !(isMisshapen || code === 'ambiguous-order' || code === 'not-a-card'))
    return undefined;
  const deck = parsePysol(body);
  return deck.ok || (isMisshapen && isAskedFor && deck.error.code === 'not-pysol') ? deck : undefined;
}
