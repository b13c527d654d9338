import { createReadStream, statSync } from 'node:fs';
import { TextDecoder } from 'node:util';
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

/** The text of a file or of standard input, piece by piece as it arrives. It may be UTF-8 or UTF-16. */
export async function* readText(file: string): AsyncGenerator<string, void> {
  let decoder: TextDecoder | undefined;
  let head = Buffer.alloc(0);
  try {
    const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
    for await (const bytes of stream as AsyncIterable<Buffer>) {
      if (decoder !== undefined) yield decoder.decode(bytes, { stream: true });
      else if ((head = Buffer.concat([head, bytes])).length >= 2) {
        decoder = new TextDecoder(encodingOf(head));
        yield decoder.decode(head, { stream: true });
      }
    }
  } catch (error) {
    throw new InputError(`Cannot read ${nameOf(file)}: ${systemReason(error)}.`);
  }
  yield decoder?.decode() ?? head.toString();
}

/** By the byte order mark, which the decoder drops, or else by the zero half of a Latin character. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}
