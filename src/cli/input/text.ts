import { createReadStream, statSync } from 'node:fs';
import { decodeEightBit, decodeText, utf16DecoderFor } from '../../formats/decode.ts';
import { InputError, systemReason } from '../errors.ts';

export const STANDARD_INPUT = '-';

/** A suit symbol has no zero byte in UTF-16, but the rank beside it has. */
const FEWEST_BYTES_TO_JUDGE = 6;
/** Far more than a line of deals may hold. It keeps a file with no line breaks from filling the memory. */
const MOST_BYTES_HELD = 65_536;

export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : `"${file}"`;
}

/** Whether it can be read twice and without waiting, as a pipe cannot. */
export function isRegularFile(file: string): boolean {
  try {
    return file !== STANDARD_INPUT && statSync(file).isFile();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

/** The text of a file or of standard input, piece by piece as it arrives. */
export async function* readText(file: string): AsyncGenerator<string, void> {
  try {
    yield* decodePieces(file === STANDARD_INPUT ? process.stdin : createReadStream(file));
  } catch (error) {
    throw new InputError(`Cannot read ${nameOf(file)}: ${systemReason(error)}.`);
  }
}

/** UTF-8 and Windows-1252 are told apart by the line, so an unfinished line of those waits for its end. */
export async function* decodePieces(pieces: AsyncIterable<Buffer>): AsyncGenerator<string, void> {
  let utf16: ReturnType<typeof utf16DecoderFor> | false;
  let held: Buffer = Buffer.alloc(0);
  for await (const piece of pieces) {
    const bytes = Buffer.concat([held, piece]);
    held = bytes;
    if (utf16 === undefined && bytes.length < FEWEST_BYTES_TO_JUDGE) continue;
    utf16 ??= utf16DecoderFor(bytes) ?? false;
    const end = utf16 ? bytes.length : endOfLines(bytes);
    held = bytes.subarray(end);
    yield utf16 ? utf16.decode(bytes, { stream: true }) : decodeEightBit(bytes.subarray(0, end));
  }
  if (utf16 === undefined) yield decodeText(held);
  else yield utf16 ? utf16.decode() : decodeEightBit(held);
}

function endOfLines(bytes: Buffer): number {
  const end = Math.max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r')) + 1;
  return bytes.length - end > MOST_BYTES_HELD ? bytes.length : end;
}
