import type { DealLine } from '../../formats/sheets/deal-lines.ts';
import { isBlank } from '../../formats/spelling/words.ts';

/** A deck line has 155 characters. The limit keeps a file with no line breaks from filling the memory. */
export const LONGEST_LINE = 4096;

/** `line` is counted from 1, blank lines included. */
export type Line = DealLine | { readonly line: number; readonly error: string };

/** The lines that are not blank, in groups as they arrive. No group is empty. */
export async function* splitLines(pieces: AsyncIterable<string>): AsyncGenerator<Line[], void> {
  let line = 0;
  let unfinished = '';
  let endedInReturn = false;
  const numbered = (texts: string[]): Line[] => {
    const lines: Line[] = [];
    for (const text of texts) {
      line++;
      if (text.length > LONGEST_LINE) {
        lines.push({ line, error: `The line is longer than ${LONGEST_LINE} characters.` });
      } else if (!isBlank(text)) lines.push({ line, text });
    }
    return lines;
  };

  for await (const piece of pieces) {
    if (piece === '') continue;
    const rest = endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    endedInReturn = piece.endsWith('\r');
    const texts = (unfinished + rest).split(/\r\n?|\n/u);
    unfinished = texts.pop()!.slice(0, LONGEST_LINE + 1);
    const lines = numbered(texts);
    if (lines.length > 0) yield lines;
  }
  const lastLine = numbered([unfinished]);
  if (lastLine.length > 0) yield lastLine;
}
