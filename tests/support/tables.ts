// Writes the piles of a deal as people do. It shares no code with the readers.
type Lines = readonly (readonly string[])[];

export function chunks(cards: readonly string[], ...lengths: number[]): string[][] {
  const rest = [...cards];
  const lines: string[][] = [];
  while (rest.length > 0) lines.push(rest.splice(0, lengths[Math.min(lines.length, lengths.length - 1)]));
  return lines;
}

/** The table as it looks, with an empty cell under each column that has ended. */
export function rowsOf(columns: Lines): string[][] {
  const depth = Math.max(...columns.map(({ length }) => length));
  return Array.from({ length: depth }, (_, row) => columns.map((column) => column[row] ?? ''));
}

export const plain = (lines: Lines): string => lines.map((line) => line.filter(Boolean).join(' ')).join('\n');
export const sheet = (lines: Lines, delimiter = ','): string =>
  lines.map((line) => line.join(delimiter)).join('\n');
export const aligned = (lines: Lines, width = 4): string =>
  lines
    .map((line) =>
      line
        .map((cell) => cell.padStart(width))
        .join('')
        .trimEnd(),
    )
    .join('\n');
export const labelled = (lines: Lines, label: string): string =>
  plain(lines.map((line, at) => [label.replace('N', String(at + 1)), ...line]));
export const numbers = (count: number, prefix = ''): string[] =>
  Array.from({ length: count }, (_, at) => `${prefix}${at + 1}`);

/** `mark` has a C where the card goes. */
export function faceDown(columns: Lines, mark: string | ((card: string) => string) = '<C>'): string[][] {
  const marked = (card: string) => (typeof mark === 'string' ? mark.replace('C', card) : mark(card));
  return columns.map((column) => column.map((card, at) => (at < column.length - 1 ? marked(card) : card)));
}
