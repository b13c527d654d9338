import type { Card } from '../../../cards/card.ts';
import { fail, ok, type Result } from '../../../cards/result.ts';
import type { Start } from '../../../engine/start.ts';
import type { Coded } from '../../../engine/words.ts';
import { columnCountIn } from '../../../formats/json-piles.ts';
import { looksLikeLayoutText } from '../../../formats/line-kinds.ts';
import type { DealText, Reader } from '../../../formats/reader.ts';
import { isColumnHeader } from '../../../formats/tables/header.ts';
import { looksLikeDeal } from '../../../formats/title-lines.ts';
import type { TextProblem } from '../codes.ts';
import { COLUMN_COUNT, type KlondikePosition } from '../position.ts';
import type { KlondikeRules } from '../rules.ts';
import { formatWords } from '../wording/formats.ts';
import { digitLines, parseDigits } from './digits.ts';
import { startOf } from './fresh-deal.ts';
import { parseLayoutWord } from '../../../formats/layout-word.ts';
import type { Layout } from '../../../engine/layout.ts';
import { layoutProblem } from '../../../engine/outline.ts';
import { outline } from '../layout.ts';
import { namesTalon, parsePysol } from './pysol.ts';
import { parseSolvitaire } from './solvitaire.ts';
import { tables } from './tables.ts';
import { writers } from './writers.ts';

type KlondikeReading = Result<Start, TextProblem>;

export const reader: Reader<KlondikePosition> = {
  game: 'klondike',
  title: /klondike|(?:sjuer|syver|7-?er)[ -]?kabal/iu,
  words: formatWords,
  ...tables,
  hasPilesOf: (fields) => columnCountIn(fields) === COLUMN_COUNT,
  readJson: parseSolvitaire,
  readOwnFormat: (text, rules) => asLayoutText(text, rules) ?? asDigits(text),
  readAgain: asPysol,
  writers,
};

function asLayoutText({ body }: DealText, rules: KlondikeRules): KlondikeReading | undefined {
  const { line, text } = body[0]!;
  if (body.length > 1 || !looksLikeLayoutText(text)) return undefined;
  const layout = parseLayoutWord(text.trim(), outline(rules).cards);
  if (!layout.ok) return fail({ ...layout.error, line });
  const problem = layoutProblem(layout.value, outline(rules));
  return problem ? fail({ ...problem, line }) : ok(startOf(layout.value as Layout));
}

function asDigits({ lines }: DealText): KlondikeReading | undefined {
  const digits = digitLines(lines.filter(({ text }) => !isColumnHeader(text)));
  const hasCardsAbove = lines.some(
    ({ line, text }) => line < (digits?.[0]!.line ?? 0) && looksLikeDeal(text),
  );
  return digits === undefined || hasCardsAbove ? undefined : dealt(parseDigits(digits));
}

/** PySol's brackets show the columns however the lines are wrapped, and so its own reader may know better. */
function asPysol({ body }: DealText, { code }: Coded, isAskedFor: boolean): KlondikeReading | undefined {
  const isMisshapen = code === 'unknown-shape' || code === 'misplaced-marks';
  if (!namesTalon(body) || !(isMisshapen || code === 'ambiguous-order' || code === 'not-a-card'))
    return undefined;
  const deck = dealt(parsePysol(body));
  return deck.ok || (isMisshapen && isAskedFor && deck.error.code === 'not-pysol') ? deck : undefined;
}

function dealt(deck: Result<Card[], TextProblem>): KlondikeReading {
  return deck.ok ? ok({ kind: 'deck', deck: deck.value }) : deck;
}
