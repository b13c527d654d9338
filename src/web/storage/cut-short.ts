const MARKER = 0xff;
const JPEG = { start: 0xd8, scan: 0xda, end: 0xd9 };
const PNG = { start: [0x89, 0x50, 0x4e, 0x47], end: [0x49, 0x45, 0x4e, 0x44] };

function isAt(bytes: Uint8Array, at: number, wanted: readonly number[]): boolean {
  return wanted.every((byte, index) => bytes[at + index] === byte);
}

function holds(bytes: Uint8Array, wanted: readonly number[], from: number): boolean {
  let at = bytes.indexOf(wanted[0]!, from);
  while (at >= 0 && !isAt(bytes, at, wanted)) at = bytes.indexOf(wanted[0]!, at + 1);
  return at >= 0;
}

/** Whether it is a JPEG or a PNG that never comes to its end mark. A phone may put a film after that mark. */
export function isCutShort(bytes: Uint8Array): boolean {
  if (isAt(bytes, 0, PNG.start)) return !holds(bytes, PNG.end, 0);
  if (!isAt(bytes, 0, [MARKER, JPEG.start])) return false;
  // The notes before the picture are stepped over, since a thumbnail among them has an end of its own.
  let at = 2;
  while (at + 3 < bytes.length && bytes[at] === MARKER && bytes[at + 1] !== JPEG.scan)
    at += bytes[at + 1] === MARKER ? 1 : 2 + 256 * bytes[at + 2]! + bytes[at + 3]!;
  return !holds(bytes, [MARKER, JPEG.end], at);
}
