import { describe, expect, it } from 'vitest';
import type { DealFormat } from '../../src/formats/writer.ts';
import { deal, makeDeal, numberedDeck, solve } from '../../src/index.ts';
import { kabal } from '../support/command.ts';
import { endOf, jsonLines, scratchFolder, startPiped } from '../support/piped-command.ts';
import { after } from '../support/positions.ts';
import { valueOf } from '../support/results.ts';
import { SPELLINGS } from '../support/spellings.ts';

const { write } = scratchFolder();
const written = (number: number, format: DealFormat) => valueOf(makeDeal(deal(number), format));
const NAMES = numberedDeck(42).map(SPELLINGS['Norwegian names']);
const LATER = valueOf(makeDeal(after(deal(42), 'AC-f d'), 'solvitaire'));

describe('kabal convert', () => {
  it('reads one deal over many lines of Windows-1252', async () => {
    const file = write(Buffer.from(`Påskekabal\r\n\r\n${NAMES.join('\r\n')}`, 'latin1'));
    const stdout = `${written(42, 'pysol')}\n`;
    expect(await kabal('convert', file, '--to', 'pysol')).toEqual({ status: 0, stdout, stderr: '' });
  });

  it('converts each line of a batch, whatever its format', async () => {
    const input = ['Title', written(1, 'digits'), written(2, 'solvitaire'), LATER, NAMES.join(', ')].join(
      '\n',
    );
    const { status, stdout } = await endOf(startPiped(['convert', '-', '--to', 'deck', '--json']), input);
    expect(status).toBe(1);
    expect(jsonLines(stdout)).toEqual([
      { line: 2, text: written(1, 'deck') },
      { line: 3, text: written(2, 'deck') },
      { line: 4, error: expect.stringContaining('holds only a fresh deal') },
      { line: 5, text: written(42, 'deck') },
    ]);
  });

  it('writes the position after some moves, from a typed --deck', async () => {
    const { stdout } = await kabal(
      'convert',
      '--deck',
      NAMES.join(' '),
      '--moves',
      'AC-f d',
      '--to',
      'solvitaire',
    );
    expect(stdout).toBe(`${LATER}\n`);
  });

  it.each([
    [`Title\n\n${NAMES.with(9, 'spar 6').join('\n')}`, /Line 12: .* 6S \(line 4, line 12\)\. Missing: 4D\./],
    ['no deal\n'.repeat(6000), /first 5,000 lines/],
    ['x'.repeat(5_000_000), /first 4,000,000 characters/],
  ])('refuses a bad file with its cause %#', async (contents, cause) => {
    const stderr = expect.stringMatching(cause);
    expect(await kabal('convert', write(contents), '--to', 'deck')).toEqual({
      status: 1,
      stdout: '',
      stderr,
    });
  });
});

describe('a position in a file', () => {
  const file = write(JSON.stringify(JSON.parse(LATER), null, 2));

  it('is solved from the moves on', async () => {
    const { verdict, states } = solve(after(deal(42), 'AC-f d 9H-1 AS-f'), { verdictOnly: true });
    const { stdout } = await kabal('solve', file, '--moves', '9H-1 AS-f', '--verdict-only', '--json');
    expect(jsonLines(stdout)).toMatchObject([{ line: 1, verdict, states }]);
  });

  it('is replayed, if it is the only one', async () => {
    const { stdout } = await kabal('replay', file, '--moves', '9H-1 AS-f', '--json');
    const two = await kabal('replay', write(`${LATER}\n${LATER}`), '--moves', '');
    expect([stdout, two.stderr]).toEqual([
      expect.stringContaining('"played":2'),
      expect.stringContaining('Line 2: This command takes one deal'),
    ]);
  });
});
