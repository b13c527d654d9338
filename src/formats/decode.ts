const UTF_8 = new TextDecoder('utf-8', { fatal: true });
/** Bytes 0x80 to 0x9F. Node 20's own decoder takes Windows-1252 for Latin-1, where these are control codes. */
const WINDOWS_1252_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ';
const LINE_FEED = 0x0a;
/** A suit symbol has no zero byte in UTF-16, but the rank beside it has. */
const FEWEST_BYTES_TO_JUDGE = 6;
const MOST_BYTES_TO_JUDGE = 256;

/** Turns UTF-8, UTF-16 or Windows-1252 into text, piece by piece as it arrives. */
export class PieceDecoder {
  #utf16: InstanceType<typeof TextDecoder> | false | undefined;
  #held: Uint8Array = new Uint8Array(0);

  decode(piece: Uint8Array, isLast: boolean): string {
    const bytes = this.#held.length === 0 ? piece : joined(this.#held, piece);
    this.#held = bytes;
    if (this.#utf16 === undefined && bytes.length < FEWEST_BYTES_TO_JUDGE && !isLast) return '';
    this.#utf16 ??= utf16DecoderFor(bytes);
    const end = isLast || this.#utf16 ? bytes.length : endOfWholeCharacters(bytes);
    this.#held = bytes.subarray(end);
    if (this.#utf16) return this.#utf16.decode(bytes, { stream: !isLast });
    return decodeEightBit(bytes.subarray(0, end));
  }
}

export function decodeText(bytes: Uint8Array): string {
  return new PieceDecoder().decode(bytes, true);
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** By the byte order mark, which the decoder drops, or else by the zero halves of Latin characters. */
function utf16DecoderFor(bytes: Uint8Array): InstanceType<typeof TextDecoder> | false {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le');
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be');
  const head = bytes.subarray(0, MOST_BYTES_TO_JUDGE);
  const [even, odd] = [0, 1].map((half) => head.filter((byte, at) => byte === 0 && at % 2 === half).length);
  return Math.abs(odd! - even!) * 8 >= head.length && new TextDecoder(odd! > even! ? 'utf-16le' : 'utf-16be');
}

/** Where a UTF-8 character begins that the next piece may finish. */
function endOfWholeCharacters(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= bytes.length - 3 && bytes[at]! >= 0x80; at--) {
    if (bytes[at]! >= 0xc0) return at;
  }
  return bytes.length;
}

/** Line by line where need be, since a file that two programs have added to may hold both encodings. */
function decodeEightBit(bytes: Uint8Array): string {
  const whole = asUtf8(bytes);
  if (whole !== undefined) return whole;
  let text = '';
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    text += asUtf8(line) ?? asWindows1252(line);
  }
  return text;
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return UTF_8.decode(bytes);
  } catch {
    return undefined;
  }
}

function asWindows1252(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => WINDOWS_1252_EXTRAS[byte - 0x80] ?? String.fromCodePoint(byte)).join('');
}
