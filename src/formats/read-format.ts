// Tells the formats apart, in lines that hold one deal and perhaps a title.
import { fail } from '../cards/result.ts';
import type { DealProblem } from './deal-problem.ts';
import { parseJsonFields } from './json-piles.ts';
import { looksLikeJson, looksLikeLayoutText, mayBeLayoutText } from './line-kinds.ts';
import { readPosition } from './positions/any-game.ts';
import { parseBoard } from './positions/read-board.ts';
import { jsonPosition } from './positions/read-json.ts';
import { positionWord } from './positions/word.ts';
import { type AnyReading, type Asked, type DealText, gameNamedIn, type Reader, readerFor } from './reader.ts';
import { isComment, withoutRemark } from './spelling/comments.ts';
import { isBlank, type TextLine, tidied } from './spelling/words.ts';
import { isColumnHeader } from './tables/header.ts';
import { splitLabel } from './tables/labels.ts';
import { parseTable } from './tables/read-table.ts';
import { looksLikeDeal, titleLength } from './title-lines.ts';
import { spanOf } from './whole-deck.ts';

export function parseAnyFormat(given: readonly TextLine[], asked: Asked): AnyReading {
  const all = given.map(({ line, text }) => ({ line, text: tidied(text) }));
  const lines = all
    .filter(({ text }) => !isBlank(text) && !isComment(text))
    .map(({ line, text }) => ({ line, text: withoutRemark(text) }));
  const first = lines.findIndex(({ text }) => looksLikeDeal(text));
  const titles = lines.slice(0, titleLength(lines, first));
  const body = lines.slice(titles.length);
  if (body.every((kept) => isColumnHeader(kept.text))) return fail<DealProblem>({ code: 'no-deal' });

  const text = { lines, body, whole: all.map((kept) => kept.text).join('\n') };
  const about = { span: spanOf(body), namedGame: gameNamedIn(text.whole, asked.readers) };
  if (looksLikeJson(body[0]!.text)) {
    const fields = parseJsonFields(body);
    return fields.ok ? readPosition(jsonPosition(fields.value), asked, about) : fields;
  }
  const word = body.map((kept) => kept.text.trim()).join('');
  if ((body.length === 1 && looksLikeLayoutText(word)) || mayBeLayoutText(word))
    return readPosition(positionWord(word), asked, about);
  const own = firstReading(asked, body, (reader) => reader.readOwnFormat?.(text));
  return own ?? parseBoard(text, parseFresh(text, asked), asked, about);
}

function parseFresh(text: DealText, asked: Asked): AnyReading {
  const { lines, body, whole } = text;
  const heading = lines
    .slice(0, -body.length)
    .slice(-1)
    .filter((title) => splitLabel(title.text) !== undefined);
  const table = parseTable([...heading, ...body], whole, asked);
  if (table.ok) return table;
  const again = firstReading(asked, body, (reader) =>
    reader.readAgain?.(text, table.error, reader === readerFor(asked)),
  );
  return again ?? table;
}

/** The game that was asked for tries first. A deal that another game reads is refused as that game's. */
function firstReading(
  asked: Asked,
  body: readonly TextLine[],
  read: (reader: Reader) => AnyReading | undefined,
): AnyReading | undefined {
  const ownReader = readerFor(asked);
  const own = read(ownReader);
  if (own !== undefined) return own;
  for (const reader of asked.readers.filter((other) => other !== ownReader)) {
    const { game } = reader;
    const reading = read(reader);
    if (reading?.ok) return fail<DealProblem>({ code: 'other-game', game, ...spanOf(body) });
    if (reading !== undefined) return reading;
  }
  return undefined;
}
