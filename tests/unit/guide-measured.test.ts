import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ADVICE_WORTH, CHANCES, PLAIN_PLAYERS } from '../../src/wording/guide/klondike/measured.ts';

/** The rows of the first table after a heading, by column title. */
function tableIn(page: string, heading: string): Record<string, string>[] {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  const [table] = /(?:^\|.*\n)+/mu.exec(text.split(`# ${heading}\n`)[1]);
  const [titles, , ...rows] = table
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));
  return rows.map((cells) => Object.fromEntries(titles.map((title, index) => [title, cells[index]])));
}

const numberIn = (cell: string) => Number.parseFloat(cell.replace('−', '-'));
const rulesIn = (row: Record<string, string>) => `${row.draw} ${row.passes} ${row['take-back']}`;

describe("the guide's figures agree with the docs", () => {
  it.each([
    ['known', 'solver.md', 'How often a game can be won', 'winnable'],
    ['hidden', 'hints.md', 'In every rule set', 'won'],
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
    const [drawThree, drawOne] = tableIn('hints.md', 'Win rates').filter((row) => row.player === player);
    expect(PLAIN_PLAYERS[player]).toEqual({ 1: numberIn(drawOne.won), 3: numberIn(drawThree.won) });
  });

  it('on what the advice is worth', () => {
    const rows = tableIn('hints.md', 'What the usual advice is worth');
    expect(ADVICE_WORTH).toEqual(
      rows.map((row) => ({ 1: numberIn(row['draw 1']), 3: numberIn(row['draw 3']) })),
    );
  });
});
