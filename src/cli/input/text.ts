import { createReadStream, statSync } from 'node:fs';
import { PieceDecoder } from '../../formats/decode.ts';
import { InputError, systemReason } from '../errors.ts';

export const STANDARD_INPUT = '-';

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
  const decoder = new PieceDecoder();
  try {
    const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
    for await (const bytes of stream as AsyncIterable<Buffer>) yield decoder.decode(bytes, false);
  } catch (error) {
    throw new InputError(`Cannot read ${nameOf(file)}: ${systemReason(error)}.`);
  }
  yield decoder.decode(new Uint8Array(0), true);
}
