import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseLink } from '../../src/formats/link.ts';
import { deal, describeProblem, LAST_DEAL_NUMBER, solve } from '../../src/index.ts';
import { parseRecord } from '../../src/session/record.ts';
import { kabal } from '../support/command.ts';
import { optionalFile } from '../support/optional-data.ts';
import { scratchFolder } from '../support/piped-command.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { IS_THOROUGH } from '../support/thorough.ts';

const LAST = 2_147_483_647;
const FREECELL = { game: 'freecell' } as const;
const link = (query: string) => parseLink(new URLSearchParams(query));
const { write } = scratchFolder();

describe('FreeCell’s deal numbers', () => {
  it.each([
    [1_000_000_000, '5H 7D TD 8S 5D 6C 2S 9S'],
    [LAST, '9S 2H 7C 5H 4C 6D 3D 4S'],
  ])('give the first row that fc-solve’s generator gives for %i', (number, row) => {
    expect(deal(number, FREECELL).columns.map(([first]) => first)).toEqual(row.split(' '));
  });

  it('end where the library says, and the other games’ where they did', () => {
    expect(() => deal(LAST + 1, FREECELL)).toThrow('1 to 2147483647');
    expect(() => deal(LAST_DEAL_NUMBER + 1, { game: 'spider' })).toThrow('1 to 999999999');
  });

  it('are taken in a link', () => {
    expect(valueOf(link(`deal=${LAST}&game=freecell`)).start).toEqual({ kind: 'deal', number: LAST });
    expect(describeProblem(errorOf(link(`deal=${LAST + 1}&game=freecell`)))).toContain('2,147,483,647');
    expect(describeProblem(errorOf(link(`deal=${LAST}`)))).toContain('999,999,999');
  });

  it.each([
    ['freecell', LAST, true],
    ['freecell', LAST + 1, false],
    ['freecell', 1.5, false],
    ['klondike', LAST, false],
  ])('are checked in a record of %s with deal %d', (game, number, isRead) => {
    const stored = JSON.parse(readFileSync('tests/data/record-v1.json', 'utf8'));
    expect(parseRecord({ ...stored, rules: { game }, start: { kind: 'deal', number } }).ok).toBe(isRead);
  });

  it('are surveyed to the last, and merged', async () => {
    const survey = (deals: number) =>
      kabal(
        ...`survey --game freecell --from ${LAST} --deals ${deals} --json --state`.split(' '),
        `${write('')}.state`,
      );
    const { stdout } = await survey(1);
    expect((await kabal('survey', '--merge', write(stdout), '--json')).stdout).toContain('"winnable":1');
    expect((await survey(2)).stderr).toContain('past the last deal, 2,147,483,647');
    const other = write(JSON.stringify({ ...JSON.parse(stdout), rules: { game: 'yukon' } }));
    expect((await kabal('survey', '--merge', other)).stderr).toContain('past the last deal');
  });

  const impossible = optionalFile('freecell-impossible.txt');

  it.runIf(impossible)('have no win where Shlomi Fish lists none', { timeout: 1_200_000 }, () => {
    const numbers = readFileSync(impossible!, 'utf8').match(/\d+/gu)!.map(Number);
    const chosen = IS_THOROUGH ? numbers : numbers.slice(-8);
    expect(chosen.at(-1)).toBeGreaterThan(LAST_DEAL_NUMBER);
    const verdictOf = (number: number) => solve(deal(number, FREECELL), { verdictOnly: true }).verdict;
    expect(chosen.filter((number) => verdictOf(number) !== 'unwinnable')).toEqual([]);
  });
});
