// `TextDecoder` does all the decoding, but must be told the encoding. The choice is made here because the
// packages that guess one cannot read a file that mixes two, nor be trusted to tell UTF-16 with no mark.

const UTF_8 = new TextDecoder('utf-8', { fatal: true });
const WINDOWS_1252 = new TextDecoder('windows-1252');
const LINE_FEED = 0x0a;
const MOST_BYTES_TO_JUDGE = 256;

/** Turns UTF-8, UTF-16 or Windows-1252 into text. */
export function decodeText(bytes: Uint8Array): string {
  return utf16DecoderFor(bytes)?.decode(bytes) ?? decodeEightBit(bytes);
}

/** By the byte order mark, or else by the zero halves of Latin characters. A stray zero is not enough. */
export function utf16DecoderFor(bytes: Uint8Array): InstanceType<typeof TextDecoder> | undefined {
  const head = bytes.subarray(0, MOST_BYTES_TO_JUDGE);
  const isMarked = (name: string): boolean =>
    new TextDecoder(name, { ignoreBOM: true }).decode(head).startsWith('\uFEFF');
  const marked = ['utf-16le', 'utf-16be'].find(isMarked);
  if (marked !== undefined) return new TextDecoder(marked);
  const lean = head.reduce((sum, byte, at) => (byte === 0 ? sum + (at % 2 === 1 ? 1 : -1) : sum), 0);
  return Math.abs(lean) * 8 >= head.length ? new TextDecoder(lean > 0 ? 'utf-16le' : 'utf-16be') : undefined;
}

/** Line by line where need be, since a file that two programs have added to may hold both encodings. */
export function decodeEightBit(bytes: Uint8Array): string {
  const whole = asUtf8(bytes);
  if (whole !== undefined) return whole;
  let text = '';
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    // Without `stream`, Node 20 takes Windows-1252 for Latin-1, which has no curly quotes or dashes.
    text += asUtf8(line) ?? WINDOWS_1252.decode(line, { stream: true });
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
