// Cards as people type them: a game's table, or else a deck in dealing order.
import { ACE, type Card, cardOf, rankOf, suitOf } from '../../cards/card.ts';
import { checkDeck } from '../../cards/deck.ts';
import { fail } from '../../cards/result.ts';
import { GAME_IDS, type GameId, type Rules, wholeDeckOf } from '../../games/registry.ts';
import type { DealProblem, OtherGame } from '../deal-problem.ts';
import type { TextLine } from '../spelling/words.ts';
import { spanOf, wholeDeck } from '../whole-deck.ts';
import { freeCellShapes } from '../../games/freecell/formats/tables.ts';
import { cardsIn, type Grid, lengthsOf, readGrid } from './grid.ts';
import { groupsByLayout, groupsBySign, groupsBySignAndLayout } from './groups.ts';
import { klondikeShapes } from '../../games/klondike/formats/tables.ts';
import { doubtAboutList, looksLikePiles } from './list.ts';
import { inNumberOrder } from './number-order.ts';
import { pyramidShapes } from '../../games/pyramid/formats/tables.ts';
import { doubtAboutColumns, saysByColumns } from './remarks.ts';
import { dealOf, type Reading, type Shapes } from './shapes.ts';
import { spiderShapes, suitCountOf } from '../../games/spider/formats/tables.ts';
import { isEven } from './wrapping.ts';

const SHAPES: Readonly<Record<GameId, Shapes>> = {
  klondike: klondikeShapes,
  freecell: freeCellShapes,
  spider: spiderShapes,
  pyramid: pyramidShapes,
};

/** `text` has the titles and comments too, which were taken out of the lines. */
export function parseTable(lines: readonly TextLine[], text: string, rules: Rules): Reading {
  const grid = readGrid(lines, text);
  if (!grid.ok) return grid;
  const reading = readCards(grid.value, rules);
  return reading.ok || reading.error.line !== undefined
    ? reading
    : fail({ ...reading.error, ...spanOf(lines) });
}

function readCards(given: Grid, rules: Rules): Reading {
  const { cards, playedLine } = given;
  if (playedLine !== undefined)
    return fail({ code: 'game-under-way', game: likelyGame(given, rules), line: playedLine });
  if (cards.length === 0) return fail({ code: 'no-deal' });
  const rows = inNumberOrder(given.rows);
  if (!rows.ok) return rows;
  const grid = { ...given, rows: rows.value };

  const table = firstTable(grid, rules);
  if (table?.ok === false && table.error.code === 'other-game') return table;
  const deck = wholeDeck(cards, wholeDeckOf(rules));
  if (!deck.ok) return fail(explained(deck.error, grid, rules));
  const remark = table?.ok && rules.game !== 'pyramid' ? doubtAboutColumns(grid) : undefined;
  if (table !== undefined) return remark ? fail(remark) : table;

  const isPiled = saysByColumns(grid) || SHAPES[rules.game].mayBePiled?.(grid) === true;
  const doubt = doubtAboutList(grid) ?? (isPiled && !looksLikePiles(grid) ? 'dealt-or-piled' : undefined);
  if (doubt !== undefined) return fail({ code: 'ambiguous-order', doubt });
  const piles = [grid, ...regrouped(grid)].find(looksLikePiles);
  if (piles === undefined) return dealOf(grid.rows.flatMap((row) => row.cards));
  return fail({ code: 'unknown-shape', game: likelyGame(piles, rules), lengths: lengthsOf(piles.rows) });
}

function regrouped(grid: Grid): Grid[] {
  const bySign = grid.rows.length > 1 ? [] : groupsBySign(grid.cards);
  return [...bySign, ...groupsBySignAndLayout(grid.cards)].map((rows) => ({ ...grid, rows }));
}

/** The lines are the first evidence. Piles may be set apart in other ways too. */
function firstTable(grid: Grid, rules: Rules): Reading | undefined {
  const { cards, labels } = grid;
  const isNamed = labels.some(({ kind }) => kind !== 'packet' && kind !== 'tableau');
  const groupings = isNamed
    ? []
    : [...groupsBySign(cards), ...groupsBySignAndLayout(cards), ...groupsByLayout(cards)];
  for (const rows of [grid.rows, ...groupings]) {
    if (rows.length === 1 || rows.length === cards.length) continue;
    const reading = readShape({ ...grid, rows }, rules);
    if (reading !== undefined) return reading;
  }
  return undefined;
}

function readShape(grid: Grid, rules: Rules): Reading | undefined {
  const own = SHAPES[rules.game].read(grid);
  if (own !== undefined) return own;
  const [game, orGame] = GAME_IDS.filter((id) => SHAPES[id].read(grid) !== undefined);
  if (game === undefined) return undefined;
  const mayBeWrapped =
    isEven(grid.rows) && grid.cards.length === wholeDeckOf(rules).length && grid.labels.length === 0;
  return fail({ ...otherGame(game, grid), ...(orGame && { orGame }), ...(mayBeWrapped && { mayBeWrapped }) });
}

function otherGame(game: GameId, { cards }: Grid): OtherGame {
  const suits = suitCountOf(cardsIn(cards));
  return { code: 'other-game', game, ...(suits && { suits }) };
}

function likelyGame(grid: Grid, rules: Rules): GameId {
  const likely = GAME_IDS.filter((id) => SHAPES[id].resembles(grid));
  return likely.includes(rules.game) ? rules.game : (likely[0] ?? rules.game);
}

/** The wrong cards for one deal may be the right ones for several, for Spider, or for a game under way. */
function explained(problem: DealProblem, grid: Grid, rules: Rules): DealProblem {
  if (problem.code !== 'not-a-deck') return problem;
  const { cards } = grid;
  const { length } = wholeDeckOf(rules);
  const beginsWhole = checkDeck(cardsIn(cards.slice(0, length)), wholeDeckOf(rules)).ok;
  if (beginsWhole && cards.length % length === 0 && cards[length]!.line > cards[length - 1]!.line)
    return { code: 'several-deals', count: cards.length / length, line: cards[length]!.line };
  const suits = suitCountOf(cardsIn(cards));
  if (suits !== undefined && !beginsWhole)
    return rules.game === 'spider' ? { ...problem, suits } : otherGame('spider', grid);
  const isPlayed = problem.doubled.length === 0 && areHome(problem.missing) && looksLikePiles(grid);
  return isPlayed ? { code: 'game-under-way', game: likelyGame(grid, rules) } : problem;
}

/** Whether the cards could lie on foundations. A single ace is more likely to have been forgotten. */
function areHome(cards: readonly Card[]): boolean {
  const hasSupport = (card: Card): boolean =>
    rankOf(card) === ACE || cards.includes(cardOf(rankOf(card) - 1, suitOf(card)));
  return cards.length > 1 && cards.every(hasSupport);
}
