import { PassThrough, Readable } from 'node:stream';
import { text as allText } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { decodePieces } from '../../src/cli/input/text.ts';
import { decodeText } from '../../src/formats/decode.ts';

const TEXT = '♣ 10, kløver åtte\r\n“spar to” – 🂡\n';
const RUSSIAN = `${'Пасьянс'.repeat(20)}\n${TEXT}`;
const little = (text: string) => Buffer.from(text, 'utf16le');
const big = (text: string) => little(text).swap16();
const latin = (text: string) => Buffer.from(text, 'latin1');

const FILES: [string, Buffer, string][] = [
  ['nothing', Buffer.alloc(0), ''],
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`), TEXT],
  ['UTF-8 with a stray zero', Buffer.from(`# Deal 1\0\n${TEXT}`), `# Deal 1\0\n${TEXT}`],
  ['UTF-8 with a replacement character', Buffer.from(`\uFFFD ${TEXT}`), `\uFFFD ${TEXT}`],
  ['UTF-16 that only its mark gives away', little(`\uFEFF${RUSSIAN}`), RUSSIAN],
  ['the same, big-endian', big(`\uFEFF${RUSSIAN}`), RUSSIAN],
  ['UTF-16 with no mark', little(TEXT), TEXT],
  ['big-endian UTF-16 with no mark', big(TEXT), TEXT],
  ['two characters of UTF-16', little('AS'), 'AS'],
  ['UTF-16 that is cut short', little(`${TEXT}A`).subarray(0, -1), `${TEXT}\uFFFD`],
  ['Windows-1252', latin('Øvelse\n\x93kløver åtte\x94 \x96 \x80 på'), 'Øvelse\n“kløver åtte” – € på'],
  ['Windows-1252 that is UTF-8 in part', latin('\x93PÅ\x94 hytta\n'), '“PÅ” hytta\n'],
  [
    'lines of UTF-8 and of Windows-1252',
    Buffer.concat([Buffer.from(`\uFEFF${TEXT}`), latin('kløver åtte\n'), Buffer.from(TEXT)]),
    `${TEXT}kløver åtte\n${TEXT}`,
  ],
];

it.each(FILES)('%s is read alike whole and in pieces of any size', async (_, bytes, text) => {
  expect(decodeText(bytes)).toBe(text);
  for (let size = 1; size <= bytes.length; size++) {
    const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (__, at) =>
      bytes.subarray(at * size, (at + 1) * size),
    );
    expect(await allText(decodePieces(Readable.from(pieces))), `${size} bytes`).toBe(text);
  }
});

describe('a pipe that stays open', () => {
  const firstText = async (bytes: Buffer) => {
    const pipe = new PassThrough();
    pipe.write(bytes);
    return (await decodePieces(pipe).next()).value;
  };

  it.each([
    ['UTF-8', (text: string) => Buffer.from(text)],
    ['UTF-16', little],
    ['big-endian UTF-16', big],
    ['Windows-1252', latin],
  ])('gives a line of %s as soon as it ends', async (_, encode) => {
    for (const line of ['kløver åtte\n', 'kløver åtte\r']) expect(await firstText(encode(line))).toBe(line);
  });

  it('does not hold on to a line without end', async () => {
    expect(await firstText(Buffer.alloc(100_000, 'x'))).toHaveLength(100_000);
  });
});
