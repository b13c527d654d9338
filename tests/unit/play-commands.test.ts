import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import {
  autoplay,
  deal,
  GAMES,
  hint,
  legalMoves,
  makeDeck,
  makeMoves,
  numberedDeck,
  rank,
  review,
} from '../../src/index.ts';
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
    const { moves, reason, because, winChance, alternatives } = hint(after(deal(42, { draw: 3 }), 'AC-f'), {
      seed: 9,
    });
    expect(status).toBe(0);
    expect(linesOf(stdout)).toMatchObject([{ moves: makeMoves(moves), reason, because, winChance }]);
    expect(linesOf(stdout)[0].alternatives).toEqual(
      alternatives.map((other) => ({ ...other, moves: makeMoves(other.moves) })),
    );
  });

  it('shows people the table, the move in words and the chance, and no unseen card', async () => {
    const { stdout } = await kabal('hint', '--deal', '42');
    expect(stdout).toMatch(/Hint +AC-f\n +Send the ace of clubs up\. .+\nWin chance +\d+\.\d %/);
    expect(stdout).not.toContain('three of clubs');
  });

  it('prints no figure for a game that the search left undecided', async () => {
    const { stdout } = await kabal('hint', '--deal', '11982', '--game', 'freecell');
    expect(stdout).toMatch(/^Win chance +unknown$/mu);
  });

  it('gives each step its own line and its own reason', async () => {
    const { stdout } = await kabal('hint', '--deal', '1', '--game', 'freecell');
    const steps = /Hint +3D-c 2C-c AC-f\n(?<steps>.+?)\nWin chance/su.exec(stdout).groups.steps;
    expect(steps.split('\n').map((line) => line.trim())).toEqual([
      'Move the three of diamonds to a free cell. It brings you closer to the ace of spades.',
      'Move the two of clubs to a free cell. Then the ace of clubs beneath it can go up.',
      'Send the ace of clubs up. That gets the clubs started.',
    ]);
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

describe('kabal rank', () => {
  it.each(GAMES)("gives the library's ranking of every legal move in $name", async ({ game }) => {
    const first = deal(1, { game });
    const { status, stdout } = await kabal('rank', '--deal', '1', '--game', game, '--seed', '4', '--json');
    const { moves } = rank(first, { seed: 4 });
    expect([status, linesOf(stdout)]).toEqual([0, [{ moves }]]);
    expect(moves.map(({ move }) => move).toSorted()).toEqual(legalMoves(first).toSorted());
    const chances = moves.map(({ winChance }) => winChance);
    expect(chances).toEqual(chances.toSorted((one, other) => other - one));
  });

  const tight = ['rank', '--game', 'freecell', '--deal', '1', '--moves', '6S-c 9C-c 2H-c'];

  it('shows people a table of moves, with equal ones marked', async () => {
    const { stdout } = await kabal(...tight);
    expect(stdout).toMatch(/^Place +Win chance +Move\n +=1 +100\.0 % +\w\w-c +Move the /m);
    expect(stdout).toMatch(/ 0\.0 % .+\n\n= Too close to tell apart\.\n$/);
  });

  it('speaks Norwegian when told to', async () => {
    const { stdout } = await kabal(...tight, '--lang', 'nb');
    expect(stdout).toMatch(/^Friplasser +6♠ +9♣ +2♥ +-\nGrunnbunker /);
    expect(stdout).toMatch(/^Plass +Sjanse +Trekk\n +=1 +100,0 % +\w\w-c +Flytt /m);
  });

  it('has no moves to rank in a game that is won', async () => {
    const won = [
      'rank',
      '--game',
      'freecell',
      '--deal',
      '1',
      '--moves',
      makeMoves(autoplay(deal(1, { game: 'freecell' })).moves),
    ];
    expect((await kabal(...won)).stdout).toContain('The game is won.');
    expect(linesOf((await kabal(...won, '--json')).stdout)).toEqual([{ moves: [] }]);
  });

  it.each([
    [['--deal', '42', '--moves', 'KS-1'], 1, 'Move 1 (KS-1) is not allowed'],
    [['--deal', '42', '--style', 'bold'], 2, 'expert or natural'],
    [['--deal', '42', '--lang', 'sv'], 2, '--lang'],
    [[], 2, '--deal'],
  ])('refuses %j', async (args, status, message) => {
    expect(await kabal('rank', ...args)).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('--style', () => {
  const line = ['AC-f', '9H-1', 'd'];
  const ANSWERS = {
    hint: (first, style) => {
      const { moves, winChance } = hint(after(first, line.join(' ')), { style });
      return { moves: makeMoves(moves), winChance };
    },
    rank: (first, style) => rank(after(first, line.join(' ')), { style }),
    autoplay: (first, style) => ({
      moves: makeMoves(autoplay(after(first, line.join(' ')), { style }).moves),
    }),
    review: (first, style) => ({ winChances: review(first, line, { style }).winChances }),
  };

  it.each([
    ['hint', 'expert', 'natural'],
    ['rank', 'expert', 'natural'],
    ['autoplay', 'expert', 'natural'],
    ['review', 'natural', 'expert'],
  ])('of %s is %s unless it is told %s, as in the library', async (command, usual, other) => {
    const answer = (style) => ANSWERS[command](deal(42), style);
    const ask = async (...flags) =>
      linesOf(
        (await kabal(command, '--deal', '42', '--moves', line.join(' '), '--json', ...flags)).stdout,
      )[0];
    expect(answer(other)).not.toEqual(answer(usual));
    expect(answer(undefined)).toEqual(answer(usual));
    expect(await ask()).toMatchObject(answer(usual));
    expect(await ask('--style', other)).toMatchObject(answer(other));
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

describe('kabal autoplay --deals', () => {
  const run = (flags: string) => kabal('autoplay', ...flags.split(' '));

  it.each([1, 2])("plays the library's games in order on %i threads", async (threads) => {
    const { status, stdout } = await run(`--deals 3 --from 41 --draw 3 --seed 3 --threads ${threads} --json`);
    const games = [41, 42, 43].map((number) => {
      const game = autoplay(deal(number, { draw: 3 }), { seed: 3 });
      return { deal: number, ...game, moves: makeMoves(game.moves), ms: expect.any(Number) };
    });
    expect([status, linesOf(stdout)]).toEqual([0, games]);
  });

  it('starts at deal 1 in any game, and sums up for people', async () => {
    expect((await run('--deals 2 --game freecell')).stdout).toMatch(
      /^Deal 1: won .+\nDeal 2: won .+\n\n2 games in .+: 2 won, .+ on average\.\n$/,
    );
  });

  it('names a deal in which the moves are illegal, and goes on', async () => {
    const { status, stdout, stderr } = await run('--deals 2 --from 41 --moves AC-f --json');
    expect(linesOf(stdout)).toMatchObject([
      { deal: 41, error: expect.any(String) },
      { deal: 42, won: expect.any(Boolean) },
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Deal 41: Move 1 (AC-f)')]);
  });

  it.each([
    ['--deals 0', 2, 'whole number from 1'],
    ['--deals 2 --deal 1', 2, 'cannot be used with'],
    ['--deals 2 deals.txt', 2, 'not both'],
    ['--deal 1 --from 2', 2, '--from needs --deals'],
    ['--deals 2 --from x', 1, 'not a deal number'],
    ['--deals 2 --from 999999999', 1, 'past the last deal'],
  ])('refuses %s', async (flags, status, message) => {
    expect(await run(flags)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  });
});
