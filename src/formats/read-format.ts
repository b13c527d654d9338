// Tells the formats apart, in lines that hold one deal and perhaps a title.
import type { Card } from '../cards/card.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { type KlondikeRules, PRESETS } from '../games/klondike/rules.ts';
import type { Rules } from '../games/registry.ts';
import type { DealProblem } from './deal-problem.ts';
import { digitLines, parseDigits } from './digits.ts';
import { startOf } from './fresh-deal.ts';
import { gameOfJson } from './json-game.ts';
import { parseJsonFields } from './json-piles.ts';
import { looksLikeLayoutText, parseLayoutText } from './layout-text.ts';
import { namesTalon, parsePysol } from './pysol.ts';
import { looksLikeJson, parseSolvitaire } from './solvitaire.ts';
import { isComment, withoutRemark } from './spelling/comments.ts';
import { isBlank, type TextLine, tidied } from './spelling/words.ts';
import { isColumnHeader } from './tables/header.ts';
import { splitLabel } from './tables/labels.ts';
import { parseTable } from './tables/read-table.ts';
import type { Reading } from './tables/shapes.ts';
import { looksLikeDeal, titleLength } from './title-lines.ts';
import { spanOf } from './whole-deck.ts';

export function parseAnyFormat(given: readonly TextLine[], rules: Rules): Reading {
  const all = given.map(({ line, text }) => ({ line, text: tidied(text) }));
  const lines = all
    .filter(({ text }) => !isBlank(text) && !isComment(text))
    .map(({ line, text }) => ({ line, text: withoutRemark(text) }));
  const first = lines.findIndex(({ text }) => looksLikeDeal(text));
  const titles = lines.slice(0, titleLength(lines, first));
  const body = lines.slice(titles.length);
  if (body.every((kept) => isColumnHeader(kept.text))) return fail({ code: 'no-deal' });
  const { line, text } = body[0]!;
  if (looksLikeJson(text)) return parseJson(body, rules);

  const klondikeRules = rules.game === 'klondike' ? (rules as KlondikeRules) : PRESETS.classic;
  const forKlondike = (start: Reading): Reading =>
    start.ok && rules.game !== 'klondike'
      ? fail({ code: 'other-game', game: 'klondike', ...spanOf(body) })
      : start;
  if (body.length === 1 && looksLikeLayoutText(text)) {
    const layout = parseLayoutText(text.trim(), klondikeRules);
    return forKlondike(layout.ok ? ok(startOf(layout.value)) : fail({ ...layout.error, line }));
  }
  const digits = digitLines(lines.filter((kept) => !isColumnHeader(kept.text)));
  const isAboveDigits = first >= 0 && lines[first]!.line < (digits?.[0]!.line ?? 0);
  if (digits !== undefined && !isAboveDigits) return forKlondike(dealt(parseDigits(digits)));

  const heading = titles.slice(-1).filter((title) => splitLabel(title.text) !== undefined);
  const table = parseTable([...heading, ...body], all.map((kept) => kept.text).join('\n'), rules);
  return table.ok || !namesTalon(body) ? table : forKlondike(parseAsPysol(body, table.error, rules));
}

/** PySol's brackets show the columns however the lines are wrapped, and so its own reader may know better. */
function parseAsPysol(lines: readonly TextLine[], asTable: DealProblem, rules: Rules): Reading {
  const isMisshapen = asTable.code === 'unknown-shape' || asTable.code === 'misplaced-marks';
  if (!isMisshapen && asTable.code !== 'ambiguous-order' && asTable.code !== 'not-a-card')
    return fail(asTable);
  const deck = dealt(parsePysol(lines));
  const knowsBetter =
    deck.ok || (isMisshapen && rules.game === 'klondike' && deck.error.code === 'not-pysol');
  return knowsBetter ? deck : fail(asTable);
}

function parseJson(lines: readonly TextLine[], rules: Rules): Reading {
  const fields = parseJsonFields(lines);
  const game = (fields.ok ? gameOfJson(fields.value) : undefined) ?? rules.game;
  if (game !== 'klondike') return fail({ code: 'unread-json', game, ...spanOf(lines) });
  if (rules.game !== game) return fail({ code: 'other-game', game, ...spanOf(lines) });
  return fields.ok ? parseSolvitaire(fields.value, lines, rules as KlondikeRules) : fields;
}

function dealt(deck: Result<Card[], DealProblem>): Reading {
  return deck.ok ? ok({ kind: 'deck', deck: deck.value }) : deck;
}
