// One row of a CSV or TSV file of deals. The deal is in one cell or in a run of them, among ids and notes.
import { fail } from '../../cards/result.ts';
import type { Rules } from '../../engine/position.ts';
import { GAME_IDS, wholeDeckOf } from '../../games/books.ts';
import { type DealProblem, hasCode } from '../deal-problem.ts';
import type { AnyReading } from '../reader.ts';
import { countCards, holdsOnlyCards, isHalfACard } from '../spelling/titles.ts';
import { splitLabel } from '../tables/labels.ts';
import { type Cells, splitCells, waysToSplit } from './cells.ts';
import { cardPlaces, namesDeck, namesPiles } from './header.ts';

/** Three quarters of a deck, run together. */
const SHORTEST_DECK_CELL = 78;
/** With fewer, the headings name only some of the piles. */
const FEWEST_CARDS_IN_PILES = 39;

/** Question marks at either end of a row that has all its cards are notes. */
const DOUBTFUL_NOTES = /^(?:\?{1,4} ?[,;\t|] ?)+|(?:[,;\t|] ?\?{1,4}){1,4} *$/gu;

type Read = (text: string) => AnyReading;

interface Row extends Cells {
  readonly header: readonly string[];
}

/** `read` reads a text that holds a deal and nothing else. */
export function parseRow(text: string, header: string, rules: Rules, read: Read): AnyReading {
  const reading = parseCells(text, header, rules, read);
  if (reading.ok || !text.includes('?')) return reading;
  const withoutNotes = text.replaceAll(DOUBTFUL_NOTES, '');
  const noted = withoutNotes.includes('?') ? reading : parseCells(withoutNotes, header, rules, read);
  return noted.ok ? noted : reading;
}

function parseCells(text: string, header: string, rules: Rules, read: Read): AnyReading {
  const rows = waysToSplit(text).map((split) => ({
    ...split,
    header: splitCells(header, split.delimiter).cells,
  }));
  const game = GAME_IDS.find((id) =>
    rows.some(({ cells }) => cells.some((cell) => cell.trim().toLowerCase() === id)),
  );
  if (game !== undefined && game !== rules.game) return fail<DealProblem>({ code: 'other-game', game });

  const readings = rows.flatMap(
    (row) =>
      fromNumberedCells(row, rules, read) ?? fromOneCell(row, rules, read) ?? fromPileCells(row, read) ?? [],
  );
  if (readings.length > 0) return readings.find(({ ok }) => ok) ?? readings[0]!;
  const whole = read(text);
  if (whole.ok) return whole;
  const fromRuns = rows.flatMap((row) => fromRun(row, read) ?? []);
  return fromRuns.find(({ ok }) => ok) ?? fromRuns[0] ?? whole;
}

function fromNumberedCells({ cells, header }: Row, rules: Rules, read: Read): AnyReading | undefined {
  const { length } = wholeDeckOf(rules);
  const places = header.length < length ? undefined : cardPlaces(header, length);
  if (places !== undefined && cells.length === header.length)
    return read(places.map((place) => cells[place]!.trim()).join(' '));
  return namesPiles(header, length)
    ? fail<DealProblem>({ code: 'ambiguous-order', doubt: 'dealt-or-piled' })
    : undefined;
}

function fromOneCell({ cells, header }: Row, rules: Rules, read: Read): AnyReading | undefined {
  const long = cells.flatMap((cell, place) =>
    cell.length < SHORTEST_DECK_CELL ? [] : [{ cell, isNamed: namesDeck(header[place]) }],
  );
  if (long.length === 0) return undefined;
  const named = long.filter(({ isNamed }) => isNamed);
  const tried = (named.length > 0 ? named : long).map(({ cell }) => ({ cell, reading: read(cell.trim()) }));
  const deals = tried.filter(({ reading }) => reading.ok);
  if (deals.length > 1) return fail<DealProblem>({ code: 'several-deals', count: deals.length });
  // With only cards in the row, and no header to tell them from notes, they all count.
  if (header.length !== cells.length && cells.every((cell) => cell.trim() === '' || holdsOnlyCards(cell)))
    return undefined;
  return (deals[0] ?? tried.find(({ cell }) => named.length > 0 || isMostOfADeck(cell, rules)))?.reading;
}

/** Under headings such as "column 1" and "stock", the cells are a table's labelled lines. */
function fromPileCells({ cells, header }: Row, read: Read): AnyReading | undefined {
  const kinds = header.map((name) => splitLabel(name)?.label.kind);
  const isPile = (place: number): boolean => kinds[place] !== undefined && kinds[place] !== 'packet';
  const piles = cells.flatMap((cell, place) => (isPile(place) ? [`${header[place]!}: ${cell}`] : []));
  if (piles.length < 2 || countCards(piles.join(' ')) < FEWEST_CARDS_IN_PILES) return undefined;
  const reading = read(piles.join('\n'));
  // Those lines are not the file's.
  return reading.ok
    ? reading
    : fail({ ...reading.error, line: undefined, lastLine: undefined, doubledOn: undefined });
}

/** A list of moves has as many cards, but other words among them. */
function isMostOfADeck(cell: string, rules: Rules): boolean {
  return countCards(cell) >= 0.75 * wholeDeckOf(rules).length && !/[CDHS]-[f\d]\b/u.test(cell);
}

/** Nothing, if the row is only a list of cards with a fault in it. */
function fromRun({ cells, delimiter, header }: Row, read: Read): AnyReading | undefined {
  const isCards = cells.map(holdsOnlyCards);
  const runs: string[][] = [[]];
  for (const [place, cell] of cells.entries()) {
    if (isCards[place]) runs.at(-1)!.push(cell);
    else if (cell.trim() !== '') runs.push([]);
  }
  const texts = runs.map((run) => run.join(delimiter));
  const longest = texts.reduce((one, other) => (other.length > one.length ? other : one));
  if (runs.length === 1 || countCards(longest) < 2) return undefined;
  const reading = read(longest);
  if (reading.ok || !hasCode(reading.error, 'not-a-deck') || reading.error.missing.length === 0)
    return reading;
  if (header.length < 2 && cells.every((cell, place) => isCards[place] || isHalfACard(cell)))
    return undefined;
  // A misspelt card breaks the run, and it is the cause.
  return isCards[0]
    ? undefined
    : read(cells.slice(isCards.indexOf(true), isCards.lastIndexOf(true) + 1).join(delimiter));
}
