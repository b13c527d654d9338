// Tells the formats apart, in lines that hold one deal and perhaps a title.
import { fail } from '../cards/result.ts';
import type { Rules } from '../engine/position.ts';
import { rulesOf } from '../games/books.ts';
import type { DealProblem } from './deal-problem.ts';
import { parseJsonFields } from './json-piles.ts';
import { looksLikeJson } from './line-kinds.ts';
import { type AnyReading, type Asked, type Reader, readerFor } from './reader.ts';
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
  if (looksLikeJson(body[0]!.text)) return parseJson(body, asked);

  const text = { lines, body };
  const own = firstReading(asked, body, (reader, rules) => reader.readOwnFormat?.(text, rules));
  if (own !== undefined) return own;

  const heading = titles.slice(-1).filter((title) => splitLabel(title.text) !== undefined);
  const table = parseTable([...heading, ...body], all.map((kept) => kept.text).join('\n'), asked);
  if (table.ok) return table;
  const again = firstReading(asked, body, (reader, rules) =>
    reader.readAgain?.(text, table.error, rules === asked.rules),
  );
  return again ?? table;
}

/** The game that was asked for tries first. A deal that another game reads is refused as that game's. */
function firstReading(
  asked: Asked,
  body: readonly TextLine[],
  read: (reader: Reader, rules: Rules) => AnyReading | undefined,
): AnyReading | undefined {
  const ownReader = readerFor(asked);
  const own = read(ownReader, asked.rules);
  if (own !== undefined) return own;
  for (const reader of asked.readers.filter((other) => other !== ownReader)) {
    const { game } = reader;
    const reading = read(reader, rulesOf({ game }));
    if (reading?.ok) return fail<DealProblem>({ code: 'other-game', game, ...spanOf(body) });
    if (reading !== undefined) return reading;
  }
  return undefined;
}

function parseJson(lines: readonly TextLine[], asked: Asked): AnyReading {
  const fields = parseJsonFields(lines);
  const fitting = asked.readers.filter((each) => fields.ok && each.hasPilesOf?.(fields.value));
  const own = readerFor(asked);
  const reader = fitting.includes(own) ? own : (fitting[0] ?? own);
  const about = { game: reader.game, ...spanOf(lines) };
  if (reader.readJson === undefined) return fail<DealProblem>({ code: 'unread-json', ...about });
  if (reader !== own) return fail<DealProblem>({ code: 'other-game', ...about });
  return fields.ok ? reader.readJson(fields.value, lines, asked.rules) : fields;
}
