import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LONGEST_DEAL_BYTES, parseDeal as parseStart } from '../../src/formats/read-deal.ts';
import {
  deal,
  describeProblem,
  makeDeal,
  numberedDeck,
  parseDeal,
  parseMoves,
  PRESETS,
} from '../../src/index.ts';
import { READERS } from '../../src/library/lookup.ts';
import { optionalFile } from '../support/optional-data.ts';
import { after } from '../support/positions.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { SPELLINGS, wrapped } from '../support/spellings.ts';

const DECK = numberedDeck(42);
const FIRST = deal(42);
const LINE = DECK.join(' ');
const CLASSIC = { rules: PRESETS.classic, readers: READERS };
const [JSON_DEAL, DIGITS, PYSOL, WORD] = ['solvitaire', 'digits', 'pysol', 'position'].map((format) =>
  valueOf(makeDeal(FIRST, format)),
);
const NAMES = DECK.map(SPELLINGS['Norwegian names']);
const SYMBOLS = DECK.map(SPELLINGS['symbols before and apart']);
const PRETTY_JSON = JSON.stringify(JSON.parse(JSON_DEAL), null, 2);
const BARE_PYSOL = PYSOL.replaceAll(/[<>]/g, '');
const numbered = (items: string[], mark: string) => items.map((item, at) => `${at + 1}${mark}${item}`);
const inRows = (...lengths: number[]) => {
  const rest = [...DECK];
  return lengths.map((length) => rest.splice(0, length).join(' '));
};

describe('a deal', () => {
  it('is written as the docs show', () => {
    const page = readFileSync('docs/formats.md', 'utf8');
    for (const text of [PYSOL, DIGITS.slice(0, 12), JSON_DEAL.slice(0, 40), WORD.slice(0, 9)])
      expect(page).toContain(text);
  });

  it.each(Object.entries(SPELLINGS))('is read in %s, however it is separated', (_, spell) => {
    for (const separator of [
      ' ',
      ', ',
      ';',
      '\t',
      '\r\n',
      ' - ',
      '/',
      ' | ',
      '","',
      '. ',
      '\u00A0',
      '\n• ',
    ]) {
      const text = DECK.map(spell).join(separator);
      for (const typed of [text, text.toUpperCase(), `7er kabal\n\n${wrapped(text.toLowerCase(), 37)}`])
        expect(parseDeal(typed), typed).toEqual({ ok: true, value: FIRST });
    }
  });

  it.each([
    ['run together and cut anywhere', DECK.join('').replaceAll(/.{25}/g, '$&\n')],
    [
      'in mixed spellings',
      DECK.map((card, at) => Object.values(SPELLINGS)[[0, 1, 2, 9, 10][at % 5]](card)).join(', '),
    ],
    ['as the table and the stock', inRows(28, 24).join('\n')],
    ['in numbered rows', numbered(inRows(13, 13, 13, 13), '. ').join('\n')],
    ['as a numbered list', numbered(SYMBOLS, ' ').join('\n')],
    ['numbered along one line', numbered(NAMES, ') ').join(' ')],
    ['numbered with commas', numbered(NAMES, '. ').join(', ')],
    ['as a numbered line of a batch', `7. ${LINE}`],
    [
      'as a table',
      `nr;rank;suit\n${numbered(
        DECK.map((card) => `${card[0]};${card[1]}`),
        ';',
      ).join('\n')}`,
    ],
    ['as a JSON list', JSON.stringify(DECK)],
    ['after a title on its line', `Fra hytta: ${NAMES.slice(0, -1).join(', ')} og ${NAMES.at(-1)}.`],
    ['in colour', `\u001B[32m${LINE}\u001B[0m`],
    ['in a code fence', `\`\`\`json\n${PRETTY_JSON}\n\`\`\``],
    ['as digits, wrapped', DIGITS.replaceAll(/.{50}/g, '$&\r\n')],
    ['as digits, a card to a line', DIGITS.replaceAll(/.{3}/g, '$&\n')],
    ['as PySol without brackets', BARE_PYSOL.toLowerCase()],
    ['as PySol without brackets or Talon', BARE_PYSOL.replace('Talon:', '')],
    ['as PySol, wrapped', wrapped(PYSOL.replaceAll('\n', ' '), 30)],
    ['as PySol with the stock last', PYSOL.replace(/(.*?)\n(.*)/s, '$2\n$1')],
    ['as JSON in upper case', JSON_DEAL.toUpperCase()],
    ['as JSON with a slip in its case', JSON_DEAL.replace('5h', '5H')],
    ['as JSON in lower case', PRETTY_JSON.toLowerCase()],
    ['as JSON with numbered court cards', JSON_DEAL.replaceAll('"Q', '"12').replaceAll('"A', '"1')],
    ['as JSON with curly quotes', JSON_DEAL.replaceAll(/"(.*?)"/g, '“$1”')],
  ])('is read %s', (_, text) => {
    expect(parseStart(text, CLASSIC)).toEqual({ ok: true, value: { start: { kind: 'deck', deck: DECK } } });
  });

  it.each([
    'Deck',
    '42',
    '2024-05-17',
    'Spar ess først',
    '♠ ♥ ♦ ♣',
    '# Deal 7 of 10',
    'As dealt, in 3D',
    '=====',
    'Kabal:',
  ])('is read in every format under the title %s', (title) => {
    for (const text of [LINE, NAMES.join('\n'), PRETTY_JSON, DIGITS, PYSOL, WORD])
      expect(parseDeal(`${title}\n${text}`), text).toEqual({ ok: true, value: FIRST });
  });

  const titled = `Påske på hytta\r\n${NAMES.join(', ')}`;
  it.each([
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${titled}`)],
    ['UTF-16', Buffer.from(`\uFEFF${titled}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${titled}`, 'utf16le').swap16()],
    ['UTF-16 with no mark, from a symbol on', Buffer.from(SYMBOLS.join(' '), 'utf16le')],
    ['Windows-1252', Buffer.from(titled.replaceAll(',', ' \u0096'), 'latin1')],
  ])('is read from %s', (_, bytes) => {
    expect(valueOf(parseDeal(bytes))).toEqual(FIRST);
  });

  it.each([
    ['', { code: 'no-deal' }],
    ['Just a title', { code: 'not-a-card', text: 'Just', number: 1, line: 1 }],
    [`${LINE}\n\n${DIGITS}`, { code: 'several-deals', count: 2, line: 3 }],
    [`Title\n${DECK.slice(1).join('\n')}`, { code: 'not-a-deck', missing: ['TC'], line: 2, lastLine: 52 }],
    [DECK.with(9, 'TC').join('\n'), { doubledOn: { TC: [1, 10] }, missing: ['4D'], line: 10 }],
    [NAMES.with(4, 'spar sjuu').join('\n'), { code: 'not-a-card', text: 'sjuu', number: 5, line: 5 }],
    [SYMBOLS.with(4, '7').join('\n'), { code: 'half-a-card', text: '7', number: 5, line: 5 }],
    [SYMBOLS.with(4, '♠').join(', '), { code: 'half-a-card', text: '♠', number: 5 }],
    [`${SYMBOLS.join(', ').slice(2)}, ♣`, { code: 'half-a-card', text: '10', number: 1 }],
    [DECK.map((card) => `${card[0]}?`).join(' '), { code: 'not-a-card', text: 'T?', number: 1 }],
    [LINE.replace('3D', '3R'), { code: 'ambiguous-card', text: 'KD', number: 33 }],
    [inRows(7, 6, 5, 4, 3, 2, 1, 24).join(' / '), { code: 'ambiguous-order' }],
    [inRows(24, 7, 6, 5, 4, 3, 2, 1).join('\n'), { code: 'ambiguous-order' }],
    [`Stock:\n${inRows(24, 28).join('\n')}`, { code: 'ambiguous-order' }],
    [numbered(NAMES, '. ').toSpliced(6, 1).join('\n'), { code: 'list-number', expected: 7, line: 7 }],
    [DIGITS.slice(1), { code: 'digit-count', count: 155, line: 1 }],
    [DIGITS.slice(3), { code: 'not-a-deck', missing: ['TC'] }],
    [`141${DIGITS.slice(3)}`, { code: 'not-a-card', text: '141', number: 1 }],
    [PYSOL.replace('<6S> AC', '6S <AC>'), { code: 'not-pysol', card: '6S', line: 3 }],
    [BARE_PYSOL.replace('TC\n6S ', 'TC 6S\n'), { code: 'not-pysol', card: '6S', line: 2 }],
    [JSON_DEAL.slice(0, -1), { code: 'bad-json', text: '' }],
    [`{"stock": ${'['.repeat(9000)}`, { code: 'bad-json', text: '[' }],
    [PRETTY_JSON.replace('"6s"', '"##"'), { code: 'not-a-card', text: '##', line: 7 }],
    [JSON_DEAL.replace('stock', 'cells'), { code: 'unknown-pile', name: 'cells' }],
    [JSON_DEAL.replace('{', '{"stock": [], '), { code: 'repeated-pile', name: 'stock' }],
    ['{"tableau piles": ["AS"]}', { code: 'not-a-pile' }],
    [WORD.replace('..', '.'), { code: 'column-count', line: 1 }],
    [LINE.padEnd(LONGEST_DEAL_BYTES + 1), { code: 'deal-too-large' }],
  ])('is refused with its cause %#', (text, problem) => {
    expect(errorOf(parseDeal(text))).toMatchObject(problem);
  });

  it('may fill the limit, and so may a list of moves', () => {
    expect(valueOf(parseDeal(LINE.padEnd(LONGEST_DEAL_BYTES)))).toEqual(FIRST);
    expect(valueOf(parseMoves('d '.repeat(20_000)))).toHaveLength(20_000);
    for (const moves of ['d '.repeat(20_001), ' '.repeat(500_001)])
      expect(errorOf(parseMoves(moves)).code).toBe('too-many-moves');
  });

  it('is asked for as text or bytes, and written in a known format', () => {
    expect(() => parseDeal(42)).toThrow('as a string');
    expect(() => makeDeal(FIRST, 'json')).toThrow('one of deck');
  });
});

describe('a position', () => {
  const later = after(FIRST, 'AC-f 9H-1 AS-f d d');
  const json = valueOf(makeDeal(later, 'solvitaire'));

  it('has the top of every pile last in JSON', () => {
    const { stock, waste, foundations } = JSON.parse(json);
    expect([stock.at(-1), waste, foundations]).toEqual(['JD', ['8C', '2S'], ['AC', 'AS']]);
    expect(valueOf(parseDeal(json))).toEqual(later);
    expect(valueOf(parseDeal(json.replace('["AC", "AS"]', '[["AS"], [], [], ["AC"]]')))).toEqual(later);
  });

  it.each([
    [
      json.toUpperCase(),
      'Line 1: The three of diamonds cannot lie face up on the five of hearts in column 3.',
    ],
    [json.replace('"6S"', '"6s"'), 'The top card of column 2 is face down.'],
    [json.replace('"5h"', '"5H"'), '3D cannot lie face down on a face-up card in column 3.'],
    [json.replace('"2S"', '"AS"').replace('"AS"]}', '"2S"]}'), '2S cannot be on its foundation before AS.'],
    [json.replace(/"stock": .*?\], /, ''), 'The deck has 30 cards, not 52.'],
  ])('is refused when no game can have it %#', (text, message) => {
    expect(describeProblem(errorOf(parseDeal(text)))).toContain(message);
  });

  it('is not written in a format that would lose some of it', () => {
    for (const format of ['deck', 'digits'] as const)
      expect(errorOf(makeDeal(later, format))).toEqual({ code: 'needs-fresh-deal', format });
    const secondPass = after(deal(42, { passes: 3 }), 'd '.repeat(25));
    expect(errorOf(makeDeal(secondPass, 'deck')).code).toBe('needs-fresh-deal');
    expect(errorOf(makeDeal(secondPass, 'solvitaire'))).toEqual({ code: 'needs-first-pass', pass: 2 });
    expect(valueOf(parseDeal(valueOf(makeDeal(secondPass, 'position')), { passes: 3 }))).toEqual(secondPass);
  });
});

describe('files from other programs', () => {
  const read = (name: string) => readFileSync(`tests/data/formats/${name}`);

  it.each(['deck.txt', 'digits.txt', 'norwegian.txt', 'pysol.txt', 'solvitaire.json', 'symbols.txt'])(
    'turns %s into each of the others',
    (name) => {
      const position = valueOf(parseDeal(read(name)));
      for (const other of ['deck.txt', 'digits.txt', 'pysol.txt', 'solvitaire.json'])
        expect(`${valueOf(makeDeal(position, other.split('.')[0]))}\n`).toBe(String(read(other)));
    },
  );

  const ownFiles = ['deal', 'position'].map((kind) => optionalFile(`formats/solvitaire-public-${kind}.json`));

  it.runIf(ownFiles.every(Boolean))("reads Solvitaire's own deal and position", () => {
    const starts = ownFiles.map((file) => valueOf(parseStart(readFileSync(file!), CLASSIC)).start);
    expect(starts).toMatchObject([{ kind: 'deck' }, { layout: { foundations: { C: 2, D: 0, H: 5, S: 0 } } }]);
  });
});
