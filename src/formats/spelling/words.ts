export interface TextLine {
  /** Counted from 1, blank lines included. */
  readonly line: number;
  readonly text: string;
}

export interface Word extends TextLine {
  /** What stands between it and the word before, line breaks included. */
  readonly gap: string;
}

/** A question mark is no separator: it is what is left of a suit symbol that a file could not hold. */
const WORD = /[^\s,;:.|/\\_*+=~•·<>→()[\]"'`«»‘’‚“”„\p{Pd}−]+/gu;
const FILLER = /^(?:of|the|and|og|card|kort|nr)$/iu;
/** Emoji selectors and keycaps, zero-width characters, byte order marks and the end-of-file mark of DOS. */
// oxlint-disable-next-line no-control-regex
const UNSEEN = /\p{Default_Ignorable_Code_Point}|\u20E3|\u001A/gu;

/** One spelling for text that looks the same. */
export function tidied(text: string): string {
  return text
    .replaceAll(UNSEEN, '')
    .normalize('NFKC')
    .replaceAll(/o[\u0337\u0338]/giu, 'ø');
}

/** A spreadsheet saves an empty row as its separators. */
export function isBlank(text: string): boolean {
  return /^[\s,;"]*$/u.test(text);
}

export function wordsOf(lines: readonly TextLine[]): Word[] {
  const words: Word[] = [];
  let gap = '';
  for (const { line, text } of lines) {
    let end = 0;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      gap += text.slice(end, index);
      end = index + word.length;
      if (FILLER.test(word)) continue;
      words.push({ line, text: word, gap });
      gap = '';
    }
    gap += `${text.slice(end)}\n`;
  }
  return words;
}
