import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FEWER_CELLS_DEALS, WON_WITH_FEWER_CELLS } from '../../src/games/freecell/guide/measured.ts';
import {
  ADVICE_WORTH,
  CHANCES,
  DEPARTURES,
  PLAIN_PLAYERS,
  STYLES_AT_PLAY,
} from '../../src/games/klondike/guide/measured.ts';
import {
  FREECELL,
  KIT_DEALS,
  PYRAMID_DEALS,
  PYRAMID_SURVEY,
  SHARES,
  SPIDER_DEALS,
} from '../../src/wording/guide/compare/measured.ts';

const textOf = (page: string) => readFileSync(new URL(`../../docs/games/${page}`, import.meta.url), 'utf8');

/** The rows of the first table after a heading, by column title. */
function tableIn(page: string, heading: string): Record<string, string>[] {
  const [table] = /(?:^\|.*\n)+/mu.exec(textOf(page).split(`# ${heading}\n`)[1]);
  const [titles, , ...rows] = table
    .trim()
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  return rows.map((cells) => Object.fromEntries(titles.map((title, index) => [title, cells[index]])));
}

const numberIn = (cell: string) => Number.parseFloat(cell.replace('−', '-'));
const rulesIn = (row: Record<string, string>) => `${row.draw} ${row.passes} ${row['take-back']}`;

describe("the guide's figures agree with the docs", () => {
  it.each([
    ['known', 'klondike.md', 'How often a game can be won', 'winnable'],
    ['hidden', 'klondike.md', 'Win rates', 'won'],
  ])('on the chances with the cards %s', (figure, page, heading, column) => {
    const documented = tableIn(page, heading).map((row) => [rulesIn(row), numberIn(row[column])]);
    const shown = CHANCES.map((row) => [
      `${row.draw} ${row.passes} ${row.takeBack ? 'yes' : 'no'}`,
      row[figure],
    ]);
    expect(shown).toHaveLength(12);
    expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(documented));
  });

  it.each(['greedy', 'advice'])('on the %s player', (player) => {
    const [drawThree, drawOne] = tableIn('klondike.md', 'Other players').filter(
      (row) => row.player === player,
    );
    expect(PLAIN_PLAYERS[player]).toEqual({ 1: numberIn(drawOne.won), 3: numberIn(drawThree.won) });
  });

  it('on what the advice is worth', () => {
    const rows = tableIn('klondike.md', 'What the usual advice is worth');
    expect(ADVICE_WORTH).toEqual(
      rows.map((row) => ({ 1: numberIn(row['draw 1']), 3: numberIn(row['draw 3']) })),
    );
  });

  it('on the two styles', () => {
    const rows = tableIn('klondike.md', 'The two styles');
    const byDraw = (style: string, column: string) =>
      Object.fromEntries(
        rows.filter((row) => row.style === style).map((row) => [row.draw, numberIn(row[column])]),
      );
    for (const [style, figures] of Object.entries(STYLES_AT_PLAY)) {
      expect(figures).toEqual({ won: byDraw(style, 'won'), moves: byDraw(style, 'median moves in a win') });
    }
    expect(DEPARTURES).toEqual(
      Object.keys(rows[0])
        .slice(-3)
        .map((column) => byDraw('natural', column)),
    );
  });

  it('on FreeCell', () => {
    const text = textOf('freecell.md');
    expect(text).toContain(`Deals 1 to ${FREECELL.deals.toLocaleString('en')} (`);
    expect(text).toContain(`${FREECELL.won.toLocaleString('en')} deals are won`);
    expect(text).toContain(`On deals 1 to ${FREECELL.hintedDeals}, every first hint is a proven win`);
  });

  it('on FreeCell with fewer cells', () => {
    const rows = tableIn('freecell.md', 'Fewer cells');
    expect(textOf('freecell.md')).toContain(`--cells N --deals ${FEWER_CELLS_DEALS} `);
    expect(WON_WITH_FEWER_CELLS).toEqual(
      rows.map((row) => ({ cells: numberIn(row.cells), won: numberIn(row.winnable) })),
    );
  });

  it.each([
    ['oneSuit', 'One suit'],
    ['twoSuits', 'Two suits'],
    ['fourSuits', 'Four suits'],
  ])('on Spider in %s', (preset, column) => {
    const share = (heading: string, title: string, deals: number) => {
      expect(textOf('spider.md').split(`# ${heading}\n`)[1]).toMatch(
        new RegExp(`^\\nDeals 1 to ${deals},`, 'u'),
      );
      return (
        (100 * numberIn(tableIn('spider.md', heading).find((row) => row[''].startsWith(title))[column])) /
        deals
      );
    };
    expect(SHARES[preset]).toMatchObject({
      known: share('Solving', 'Solved', SPIDER_DEALS.known),
      hinted: share('Playing blind', 'Won', SPIDER_DEALS.hinted),
    });
  });

  it.each([
    ['pyramid', 'Pyramid'],
    ['classicPyramid', 'Classic Pyramid'],
  ])('on %s', (preset, name) => {
    const row = tableIn('pyramid.md', 'Figures').find((each) => each.preset === name);
    const share = (title: string, deals: number) =>
      numberIn(row[`${title}, deals 1 to ${deals.toLocaleString('en')}`]);
    expect(SHARES[preset]).toEqual({
      known: share('winnable', PYRAMID_DEALS),
      hinted: share('won by the hints', PYRAMID_DEALS),
    });
    expect(PYRAMID_SURVEY[preset]).toBe(share('winnable', PYRAMID_SURVEY.deals));
  });

  it.each([
    ['tripeaks', 'TriPeaks'],
    ['golf', 'Golf'],
    ['acesUp', 'Aces Up'],
    ['yukon', 'Yukon'],
  ])('on %s', (preset, name) => {
    const row = tableIn('kit.md', 'Figures').find((each) => each.game === name);
    expect(textOf('kit.md')).toContain(`solves deals 1 to ${KIT_DEALS.toLocaleString('en')},`);
    expect(SHARES[preset]).toEqual({
      known: numberIn(row.winnable),
      hinted: numberIn(row['won by the hints']),
      ...(row.undecided !== '0' && { isLowerBound: true }),
    });
  });
});
