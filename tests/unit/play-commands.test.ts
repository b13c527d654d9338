import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { autoplay, deal, hint, makeDeck, makeMoves, numberedDeck } from '../../src/index.ts';
import { kabal } from '../support/command.ts';
import { after } from '../support/positions.ts';

const folder = mkdtempSync(join(tmpdir(), 'kabal-play-'));
afterAll(() => rmSync(folder, { recursive: true }));

const linesOf = (stdout: string) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('kabal hint', () => {
  it("gives the library's hint after the moves", async () => {
    const { status, stdout } = await kabal(
      'hint',
      '--deal',
      '42',
      '--moves',
      'AC-f',
      '--draw',
      '3',
      '--seed',
      '9',
      '--json',
    );
    const { moves, reason, winChance } = hint(after(deal(42, { draw: 3 }), 'AC-f'), { seed: 9 });
    expect(status).toBe(0);
    expect(linesOf(stdout)).toMatchObject([{ moves: makeMoves(moves), reason, winChance }]);
  });

  it('shows people the table, the move in words and the chance, and no unseen card', async () => {
    const { stdout } = await kabal('hint', '--deal', '42');
    expect(stdout).toMatch(/Hint +AC-f\n +Send the ace of clubs up\. .+\nWin chance +\d+\.\d %/);
    expect(stdout).not.toContain('three of clubs');
  });

  it.each([
    [['--deal', '42', '--moves', 'KS-1'], 1, 'Move 1 (KS-1) is not allowed'],
    [['--deal', '42', '--seed', 'x'], 2, 'whole number from 0'],
    [['--deal', '42', '--effort', 'hard'], 2, 'quick or strong'],
    [[], 2, '--deal'],
  ])('refuses %j', async (args, status, message) => {
    expect(await kabal('hint', ...args)).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('kabal autoplay', () => {
  const file = join(folder, 'deals.txt');
  const decks = [1, 2, 3, 4].map((number) => makeDeck(numberedDeck(number)));
  writeFileSync(file, decks.toSpliced(2, 0, 'AS 2S').join('\n'));

  it.each(['1', '2'])("plays the library's games on %s threads, and reports a bad line", async (threads) => {
    const { status, stdout, stderr } = await kabal(
      'autoplay',
      file,
      '--draw',
      '3',
      '--seed',
      '3',
      '--threads',
      threads,
      '--json',
    );
    const games = [1, 2, 3, 4].map((number) => {
      const { won, moves } = autoplay(deal(number, { draw: 3 }), { seed: 3 });
      return { won, moves: makeMoves(moves), ms: expect.any(Number) };
    });
    expect(linesOf(stdout)).toMatchObject([
      games[0],
      games[1],
      { line: 3, error: expect.any(String) },
      games[2],
      games[3],
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Line 3')]);
  });

  it('tells people how one game and a batch went', async () => {
    expect((await kabal('autoplay', '--deal', '1')).stdout).toMatch(
      /Result +(?:won in|stuck after) \d+ moves/,
    );
    expect((await kabal('autoplay', file)).stdout).toMatch(
      /4 games in .+: \d won, .+ cards home on average\. 1 bad line\.\n$/,
    );
  });
});
