import { once } from 'node:events';
import { accessSync, constants, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { tableText } from '../../src/cli/table-text.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { KABAL, kabal, startKabal } from '../support/command.ts';
import { wonGames } from '../support/data.ts';
import { sketch } from '../support/positions.ts';
import manifest from '../../package.json' with { type: 'json' };

const DECK_42 = numberedDeck(42).join(' ');

async function replay(moves: string, ...flags: string[]) {
  const { status, stdout, stderr } = await kabal('replay', '--moves', moves, '--json', ...flags);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^.+\n$/);
  return JSON.parse(stdout);
}

describe('kabal', () => {
  it('is built ready to run', () => {
    expect(readFileSync(KABAL, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
    expect(() => accessSync(manifest.bin.kabal, constants.X_OK)).not.toThrow();
  });

  it('prints its version', async () => {
    expect(await kabal('--version')).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  });

  it.each(['--help', 'serve --help', 'deal -h', 'help replay'])('gives examples for %s', async (line) => {
    expect(await kabal(...line.split(' '))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Examples:'),
    });
  });

  it('ends quietly when its reader has gone', async () => {
    const child = startKabal(['deal', '1']);
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
  });

  it.each([
    ['dael 1', 'Did you mean deal?'],
    ['--colour', 'unknown option'],
    ['deal', 'missing required argument'],
    ['deal 1 2', 'too many arguments'],
    ['deal 1 --draw 2', 'It can be 1 or 3'],
    ['deal 1 --passes 2', 'It can be 1, 3 or unlimited'],
    ['deal 1 --scoring money', 'It can be none, standard or vegas'],
    [
      'deal 1 --game canfield',
      'It can be klondike, freecell, spider, pyramid, tripeaks, golf, aces-up or yukon',
    ],
    ['deal 1 --game pyramid --passes unlimited', '--passes can be 3 or 1'],
    ['replay --moves d', 'give one of --deal'],
    ['replay --deal 1', '--moves'],
    ['replay --deal 1 --deck AS --moves d', 'cannot be used with'],
    ['serve --port 65536', 'from 0 to 65535'],
    ['serve --port 80a', 'from 0 to 65535'],
  ])('takes "%s" as bad usage', async (line, cause) => {
    expect(await kabal(...line.split(' '))).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });

  it.each([
    ['deal 0', '"0" is not a deal number'],
    ['deal -5', '"-5" is not a deal number'],
    ['replay --deal 1.5 --moves d', '"1.5" is not a deal number'],
    ['replay --deck AS,KH --moves d', 'The deck has 2 cards, not 52'],
    ['replay --deal 42 --moves d,up', 'Move 2, "up", is not a move'],
    [
      'replay --deal 42 --moves d,TC-f --json',
      'Move 2 (TC-f) is not allowed. A foundation starts with an ace',
    ],
    [
      `replay --deal 42 --draw 3 --passes 1 --moves ${'d,'.repeat(9)}`,
      'Move 9 (d) is not allowed. No passes left',
    ],
  ])('takes "%s" as bad input', async (line, cause) => {
    expect(await kabal(...line.split(' '))).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('kabal deal', () => {
  it('prints the deck as JSON', async () => {
    expect(JSON.parse((await kabal('deal', '42', '--json')).stdout)).toEqual({ deal: 42, deck: DECK_42 });
  });

  it('draws the table for people, without colour in a pipe', async () => {
    const { stdout } = await kabal('deal', '42');
    expect(stdout).toContain('10♣   [··]');
    expect(stdout).toContain(DECK_42);
    expect(stdout).toBe(stripVTControlCharacters(stdout));
  });
});

describe('kabal replay', () => {
  const { deck, moves, score, passesUsed } = wonGames().find(({ rules }) => rules.draw === 3)!;
  const game = ['--deck', deck.join(' '), '--draw', '3', '--take-back'];

  it('replays a win under each scoring', async () => {
    const line = moves.join(' ');
    expect(await replay(line, ...game, '--scoring', 'standard')).toEqual({
      status: 'won',
      score,
      played: moves.length,
      passesUsed,
    });
    expect(await replay(line, ...game, '--scoring', 'vegas')).toMatchObject({ status: 'won', score: 208 });
    expect(await replay(line, ...game)).toMatchObject({ status: 'won', score: 0 });
  });

  it('takes an empty line of moves', async () => {
    expect(await replay('', '--deal', '42')).toMatchObject({ status: 'playing', played: 0 });
  });

  it('says stuck before the stock has been seen', async () => {
    expect(await replay('d', '--deal', '63', '--draw', '3')).toMatchObject({ status: 'stuck' });
  });

  it('allows take-back only when asked', async () => {
    const line = ['replay', '--deal', '4', '--moves', 'AC-f AC-3'];
    expect((await kabal(...line, '--take-back')).status).toBe(0);
    expect((await kabal(...line)).stderr).toContain('Take-back is off');
    expect((await kabal(...line, '--take-back', '--no-take-back')).stderr).toContain('Take-back is off');
  });

  it('reports to people', async () => {
    const { stdout } = await kabal('replay', '--deal', '42', '--moves', 'AC-f', '--scoring', 'vegas');
    expect(stdout).toMatch(/^Status +playing\nMoves +1\nScore +-47\n/);
  });
});

describe('the table as text', () => {
  const parts = {
    columns: ['2C | TH 9S', '', 'KD'],
    stock: '5S 6S',
    waste: '3C 4C 7D 8D',
    home: '2H',
    draw: 3,
    passes: 3,
  };

  it('lines up the columns and keeps hidden cards hidden', () => {
    expect(tableText(klondike, sketch(parts), { colour: false })).toEqual([
      'Stock        2 cards, 2 more passes',
      'Waste        (1 more) 4♣ 7♦ 8♦',
      'Foundations  -♣  -♦  2♥  -♠',
      '',
      '    1     2     3     4     5     6     7',
      '  [··]         K♦',
      '  10♥',
      '   9♠',
    ]);
  });

  it('shows open cards, with the stock in the order it is turned', () => {
    expect(tableText(klondike, sketch({ ...parts, openCards: true }), { colour: false }).join('\n')).toMatch(
      /5♠ 6♠.*\[2♣\]/s,
    );
  });

  it('paints only the red cards, and moves nothing', () => {
    const painted = tableText(klondike, sketch(parts), { colour: true });
    expect(painted.slice(-2)).toEqual(['  \u001B[31m10♥\u001B[39m', '   9♠']);
    expect(painted.map((line) => stripVTControlCharacters(line))).toEqual(
      tableText(klondike, sketch(parts), { colour: false }),
    );
  });
});
