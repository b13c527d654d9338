import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, expect, it } from 'vitest';
import { cardsHome } from '../../src/games/klondike/position.ts';
import { deal, numberedDeck, PRESETS, solve } from '../../src/index.ts';
import { kabal } from '../support/command.ts';
import { wonGames } from '../support/data.ts';
import { findHardDeal, HARD_RULE_FLAGS } from '../support/hard-deal.ts';
import { endOf, jsonLines, scratchFolder, startPiped } from '../support/piped-command.ts';
import { after } from '../support/positions.ts';

const { folder, write } = scratchFolder();
const [game] = wonGames();
const WINNABLE = ['--deck', game.deck.join(' '), '--take-back'];
const QUICK = ['--json', '--verdict-only', '--max-states', '2000'];

const deckLine = (number: number) => numberedDeck(number).join(' ');
/** The count of states tells the deals apart, so an answer in the wrong place shows. */
const answerTo = (number: number, line: number) => ({
  ...solve(deal(number), { verdictOnly: true, maxStates: 2000 }),
  line,
  ms: expect.any(Number),
});

async function solveFile(contents: string | Buffer, threads = '1') {
  const { status, stdout, stderr } = await kabal('solve', write(contents), ...QUICK, '--threads', threads);
  return { status, stderr, answers: jsonLines(stdout) };
}

describe('kabal solve, for one deal', () => {
  it('gives the moves from the given position on', async () => {
    const played = game.moves.slice(0, 40).join(' ');
    const { status, stdout } = await kabal('solve', ...WINNABLE, '--moves', played, '--json');
    const [answer] = jsonLines(stdout);
    expect(status).toBe(0);
    expect(answer).toMatchObject({ verdict: 'winnable', states: expect.any(Number), ms: expect.any(Number) });
    expect(cardsHome(after(deal(game.deck, game.rules), `${played} ${answer.moves}`))).toBe(52);
  });

  it('shows people the table and numbered moves in words', async () => {
    const { stdout } = await kabal('solve', ...WINNABLE, '--moves', game.moves.slice(0, -1).join(' '));
    expect(stdout).toMatch(/^Foundations +K♣/m);
    expect(stdout).toMatch(/^Verdict +winnable in 1 move$/m);
    expect(stdout).toMatch(/^ +1 {2}Move the king of \w+ from .* to its foundation\.$/m);
  });

  it('reports the most cards home under Vegas scoring', async () => {
    const { stdout } = await kabal(
      ...'solve --deal 5 --passes 1 --take-back --scoring vegas --json'.split(' '),
    );
    const [answer] = jsonLines(stdout);
    expect(answer).toMatchObject({ verdict: 'unwinnable', moves: '', cardsHomeProven: true });
    expect(cardsHome(after(deal(5, PRESETS.vegasOne), answer.cardsHomeMoves))).toBe(answer.cardsHome);
  });

  it('answers unknown, with status 0, when a limit runs out', async () => {
    const hard = ['--deal', String(findHardDeal()), ...HARD_RULE_FLAGS];
    const limits = { memory: '--memory-limit=1M', time: '--time-limit=0.001', states: '--max-states=10' };
    for (const [stoppedBy, flag] of Object.entries(limits)) {
      const { status, stdout } = await kabal('solve', ...hard, flag, '--json');
      expect([status, JSON.parse(stdout)]).toMatchObject([0, { verdict: 'unknown', stoppedBy }]);
    }
  });

  it.each([
    [[], 2, 'give one of'],
    [['-', '--deal', '1'], 2, 'give one of'],
    [['--deal', '1', '--threads', '0'], 2, 'whole number from 1'],
    [['--deal', '1', '--time-limit', '5m'], 2, 'seconds above 0'],
    [['--deal', '1', '--memory-limit', '1073741824'], 2, 'counts MiB'],
    [['--deal', '42', '--moves', 'd TC-f'], 1, 'Move 2 (TC-f) is not allowed'],
    [['--deck', 'AS 2S'], 1, '2 cards, not 52'],
    [['no-such-file.txt'], 1, 'Cannot read "no-such-file.txt": no such file'],
    [[folder], 1, 'it is a folder'],
    [[write('\n\n')], 1, 'There is no deal in'],
  ])('names the fault %#', async (args, status, message) => {
    const stderr = expect.stringContaining(message);
    expect(await kabal('solve', ...args)).toEqual({ status, stdout: '', stderr });
  });
});

describe('kabal solve, for a file', () => {
  it.each(['1', '3'])('answers in input order on %s threads', async (threads) => {
    const numbers = Array.from({ length: 600 }, (_, index) => index + 1);
    const { status, answers } = await solveFile(numbers.map(deckLine).join('\n'), threads);
    expect(status).toBe(0);
    expect(answers).toEqual(numbers.map((number) => answerTo(number, number)));
  });

  it('reports bad lines, answers the rest, and never joins halves', async () => {
    const [front, back] = [deckLine(2).slice(0, 77), deckLine(2).slice(78)];
    const lines = [front, back, deckLine(1), 'Not a title here', 'AS '.repeat(50_000), deckLine(3)];
    const { status, stderr, answers } = await solveFile(lines.join('\n'), '2');
    expect(answers).toEqual([
      { line: 1, error: expect.stringContaining('26 cards, not 52') },
      { line: 2, error: expect.stringContaining('26 cards, not 52') },
      answerTo(1, 3),
      { line: 4, error: expect.stringContaining('"Not", is not a card') },
      { line: 5, error: expect.stringContaining('longer than 4096') },
      answerTo(3, 6),
    ]);
    expect(status).toBe(1);
    expect(stderr.match(/Line \d/g)).toEqual(['Line 1', 'Line 2', 'Line 4', 'Line 5']);
  });

  const titled = `Deals as dealt, in 3D\r\n\r\n${deckLine(1)}\r\n"${deckLine(2).replaceAll(' ', '","')}"\r\n`;
  it.each([
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${titled}`)],
    ['UTF-16', Buffer.from(`\uFEFF${titled}`, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(titled, 'utf16le').swap16()],
    ['bare carriage returns', titled.replaceAll('\n', '')],
  ])('skips a title and blank lines in %s', async (_, contents) => {
    expect(await solveFile(contents)).toEqual({
      status: 0,
      stderr: '',
      answers: [answerTo(1, 3), answerTo(2, 4)],
    });
  });

  it.each([
    ['a misspelt card', deckLine(1).replace('QD', 'XD')],
    ['too few cards run together', deckLine(1).replaceAll(' ', '').slice(2)],
    ['suit symbols', deckLine(1).replaceAll(/[CDHS]/g, '♠')],
  ])('does not take a first deal with %s for a title', async (_, broken) => {
    const { status, answers } = await solveFile(`${broken}\n${deckLine(2)}`);
    expect([status, answers]).toEqual([1, [{ line: 1, error: expect.any(String) }, answerTo(2, 2)]]);
  });

  it('reads a file with no whole deal on any line as one deal', async () => {
    const { status, answers } = await solveFile(`My deal\n${numberedDeck(7).join('\n')}`);
    expect([status, answers]).toEqual([0, [answerTo(7, 2)]]);
    const short = await solveFile(numberedDeck(7).slice(1).join('\n'));
    expect(short).toMatchObject({
      status: 1,
      answers: [{ line: 1, error: expect.stringContaining('51 cards') }],
    });
  });

  it('gives people a line per deal and a summary', async () => {
    const input = `${game.deck.join(' ')}\nAS\n`;
    const { stdout } = await endOf(startPiped(['solve', '-', '--take-back', '--verdict-only']), input);
    expect(stdout).toMatch(
      /^Line 1: winnable .*\n\n1 deal in .*: 1 winnable, 0 unwinnable, 0 unknown. 1 bad line.\n$/,
    );
  });

  it.each(['1', '2'])('answers each line before the next is given, on %s threads', async (threads) => {
    const child = startPiped(['solve', '-', ...QUICK, '--threads', threads]);
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    for (const number of [1, 2, 3]) {
      child.stdin.write(`${deckLine(number)}\n`);
      expect(JSON.parse((await answers.next()).value)).toEqual(answerTo(number, number));
    }
    child.stdin.end();
    expect(await once(child, 'close')).toEqual([0, null]);
  });
});
