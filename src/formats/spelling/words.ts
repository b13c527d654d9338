export interface TextLine {
  /** Counted from 1, blank lines included. */
  readonly line: number;
  readonly text: string;
}

export interface Word extends TextLine {
  /** What stands between it and the word before, line breaks included. */
  readonly gap: string;
  /** Where it begins in its line, from 0. */
  readonly offset: number;
}

/** A question mark is no separator: it is an unknown card, or what is left of a suit symbol that a file could not hold. */
const WORD = /[^\s,;:.|/\\_*+=~•·<>→()[\]"'`«»‘’‚“”„\p{Pd}−\u2500-\u257F]+/gu;
const FILLER = /^(?:of|the|and|og|card|kort|nr)$/iu;
/** Emoji selectors and keycaps, zero-width characters, byte order marks, DOS's end of file and colour codes. */
// oxlint-disable-next-line no-control-regex
const UNSEEN = /\p{Default_Ignorable_Code_Point}|\u20E3|\u001A|\u001B\[[\d;]*[mK]/gu;
const CODE_FENCE = /^\s*(?:```[a-z]{0,12}|\[\/?(?:code|CODE)\])\s*$/u;
/** A row of a figure whose cards have all gone. */
const GONE_ROW = /^[\s,;]*--(?:[\s,;]+--)+[\s,;]*$/u;

/** One spelling for text that looks the same. */
export function tidied(text: string): string {
  return text
    .replaceAll(UNSEEN, '')
    .normalize('NFKC')
    .replaceAll(/o[\u0337\u0338]/giu, 'ø');
}

/** A spreadsheet saves an empty row as its separators, and Markdown and forums add rules and fences. */
export function isBlank(text: string): boolean {
  if (GONE_ROW.test(text)) return false;
  return /^[\s,;"|=-]*$/u.test(text.replaceAll(UNSEEN, '')) || CODE_FENCE.test(text);
}

/** Spaces in place of its beginning, so that the rest stays where it stood. */
export function blanked(text: string, length: number): string {
  return text.slice(0, length).replaceAll(/[^\t,;|]/g, ' ') + text.slice(length);
}

export function wordsOf(lines: readonly TextLine[]): Word[] {
  const words: Word[] = [];
  let gap = '';
  for (const { line, text } of lines) {
    let end = 0;
    for (const word of text.match(WORD) ?? []) {
      const index = text.indexOf(word, end);
      gap += text.slice(end, index);
      end = index + word.length;
      if (FILLER.test(word)) continue;
      words.push({ line, text: word, gap, offset: index });
      gap = '';
    }
    gap += `${text.slice(end)}\n`;
  }
  return words;
}
