// Cards as people type them: a game's table, or else a deck in dealing order.
import { ACE, type Card, cardOf, rankOf, suitOf } from '../../cards/card.ts';
import { fail } from '../../cards/result.ts';
import { wholeDeckOf } from '../../games/books.ts';
import type { DealProblem, OtherGame } from '../deal-problem.ts';
import { type AnyReading, type Asked, dealOf, gameNamedIn, type Reader, readerFor } from '../reader.ts';
import type { TextLine } from '../spelling/words.ts';
import { spanOf, wholeDeck } from '../whole-deck.ts';
import { cardsIn, type Grid, lengthsOf, readGrid } from './grid.ts';
import { groupsByLayout, groupsBySign, groupsBySignAndLayout } from './groups.ts';
import { doubtAboutList, looksLikePiles } from './list.ts';
import { inNumberOrder } from './number-order.ts';
import { doubtAboutColumns, saysByColumns } from './remarks.ts';
import { isEven } from './wrapping.ts';

/** `text` has the titles and comments too, which were taken out of the lines. */
export function parseTable(lines: readonly TextLine[], text: string, asked: Asked): AnyReading {
  const grid = readGrid(lines, text);
  if (!grid.ok) return grid;
  const reading = readCards({ ...grid.value, namedGame: gameNamedIn(text, asked.readers) }, asked);
  return reading.ok || reading.error.line !== undefined
    ? reading
    : fail({ ...reading.error, ...spanOf(lines) });
}

function readCards(given: Grid, asked: Asked): AnyReading {
  const { cards, playedLine } = given;
  if (playedLine !== undefined)
    return fail<DealProblem>({ code: 'game-under-way', game: likelyGame(given, asked), line: playedLine });
  if (cards.length === 0) return fail<DealProblem>({ code: 'no-deal' });
  const rows = inNumberOrder(given.rows);
  if (!rows.ok) return rows;
  const grid = { ...given, rows: rows.value };

  const table = firstTable(grid, asked);
  if (table?.ok === false && table.error.code === 'other-game') return table;
  const deck = wholeDeck(cards, wholeDeckOf(asked.rules));
  if (!deck.ok) return fail(explained(deck.error, grid, asked));
  const remark = table?.ok && !readerFor(asked).hasNoColumns ? doubtAboutColumns(grid) : undefined;
  if (table !== undefined) return remark ? fail(remark) : table;

  const isPiled = saysByColumns(grid) || readerFor(asked).mayBePiled?.(grid) === true;
  const doubt = doubtAboutList(grid) ?? (isPiled && !looksLikePiles(grid) ? 'dealt-or-piled' : undefined);
  if (doubt !== undefined) return fail<DealProblem>({ code: 'ambiguous-order', doubt });
  const piles = [grid, ...regrouped(grid)].find(looksLikePiles);
  if (piles === undefined) return dealOf(grid.rows.flatMap((row) => row.cards));
  return fail<DealProblem>({
    code: 'unknown-shape',
    game: likelyGame(piles, asked),
    lengths: lengthsOf(piles.rows),
  });
}

function regrouped(grid: Grid): Grid[] {
  const bySign = grid.rows.length > 1 ? [] : groupsBySign(grid.cards);
  return [...bySign, ...groupsBySignAndLayout(grid.cards)].map((rows) => ({ ...grid, rows }));
}

/** The lines are the first evidence. Piles may be set apart in other ways too. */
function firstTable(grid: Grid, asked: Asked): AnyReading | undefined {
  const { cards, labels } = grid;
  const isNamed = labels.some(({ kind }) => kind !== 'packet' && kind !== 'tableau');
  const groupings = isNamed
    ? []
    : [...groupsBySign(cards), ...groupsBySignAndLayout(cards), ...groupsByLayout(cards)];
  for (const rows of [grid.rows, ...groupings]) {
    if (rows.length === 1 || rows.length === cards.length) continue;
    const reading = readShape({ ...grid, rows }, asked);
    if (reading !== undefined) return reading;
  }
  return undefined;
}

function readShape(grid: Grid, asked: Asked): AnyReading | undefined {
  const own = readerFor(asked).readTable(grid);
  if (own !== undefined) return own;
  const [other, another] = asked.readers.filter((reader) => reader.readTable(grid) !== undefined);
  if (other === undefined) return undefined;
  const mayBeWrapped =
    isEven(grid.rows) && grid.cards.length === wholeDeckOf(asked.rules).length && grid.labels.length === 0;
  return fail({
    ...otherGame(other, grid),
    ...(another && { orGame: another.game }),
    ...(mayBeWrapped && { mayBeWrapped }),
  });
}

function otherGame(reader: Reader, { cards }: Grid): OtherGame {
  const shownRules = reader.rulesShownBy?.(cardsIn(cards));
  return { code: 'other-game', game: reader.game, ...(shownRules && { shownRules }) };
}

function likelyGame(grid: Grid, { rules, readers }: Asked): string {
  const likely = readers
    .filter((reader) => reader.resembles(grid, reader.game === rules.game))
    .map(({ game }) => game);
  return likely.includes(rules.game) ? rules.game : (likely[0] ?? rules.game);
}

/** The wrong cards for one deal may be the right ones for several, for other rules, or for a game under way. */
function explained(problem: DealProblem, grid: Grid, asked: Asked): DealProblem {
  if (problem.code !== 'not-a-deck') return problem;
  const { cards } = grid;
  const { length } = wholeDeckOf(asked.rules);
  const beginsWhole = wholeDeck(cards.slice(0, length), wholeDeckOf(asked.rules)).ok;
  if (beginsWhole && cards.length % length === 0 && cards[length]!.line > cards[length - 1]!.line)
    return { code: 'several-deals', count: cards.length / length, line: cards[length]!.line };
  const owner = asked.readers.find((reader) => !beginsWhole && reader.rulesShownBy?.(cardsIn(cards)));
  if (owner !== undefined) {
    const { game, shownRules } = otherGame(owner, grid);
    return game === asked.rules.game ? { ...problem, game, shownRules: shownRules! } : otherGame(owner, grid);
  }
  const isPlayed = problem.doubled.length === 0 && areHome(problem.missing) && looksLikePiles(grid);
  return isPlayed ? { code: 'game-under-way', game: likelyGame(grid, asked) } : problem;
}

/** Whether the cards could lie on foundations. A single ace is more likely to have been forgotten. */
function areHome(cards: readonly Card[]): boolean {
  const hasSupport = (card: Card): boolean =>
    rankOf(card) === ACE || cards.includes(cardOf(rankOf(card) - 1, suitOf(card)));
  return cards.length > 1 && cards.every(hasSupport);
}
