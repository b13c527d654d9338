import { isComment } from '../spelling/comments.ts';
import { isBlank, type TextLine, tidied } from '../spelling/words.ts';
import { looksLikeDeal } from '../title-lines.ts';
import { splitCells, waysToSplit } from './cells.ts';
import { namesDeck } from './header.ts';
import { RowJoiner } from './row-joiner.ts';

export interface DealLine extends TextLine {
  /** The last line with several cells above the first deal, which may be a sheet's header. */
  readonly header?: string;
}

/** Turns a file's lines into rows as they arrive, so that each can be read by itself on any thread. */
export class DealLines {
  readonly #joiner = new RowJoiner();
  #header: string | undefined;
  #isPastTitles = false;

  add(line: TextLine): DealLine[] {
    return this.#joiner.add(line).map((row) => this.#withHeader(row));
  }

  /** The lines that are still held back. */
  rest(): DealLine[] {
    return this.#joiner.rest().map((row) => this.#withHeader(row));
  }

  /** Under a header that names the deck's cell, a row is a row even if its deal is missing. */
  #fitsHeader(text: string): boolean {
    if (isBlank(text) || isComment(text)) return false;
    return waysToSplit(this.#header ?? '').some(({ cells: names, delimiter }) => {
      const { cells } = splitCells(text, delimiter);
      return names.some(namesDeck) && cells.length === names.length && !cells.some(namesDeck);
    });
  }

  #withHeader(row: TextLine): DealLine {
    this.#isPastTitles ||= looksLikeDeal(row.text) || this.#fitsHeader(row.text);
    if (this.#isPastTitles) return this.#header === undefined ? row : { ...row, header: this.#header };
    const isBetter = this.#header === undefined || !row.text.startsWith('#');
    if (isBetter && /[,;\t|]/u.test(row.text) && /[\p{L}\d]/u.test(row.text)) this.#header = tidied(row.text);
    return row;
  }
}

export function dealLinesOf(text: string): DealLine[] {
  const reader = new DealLines();
  const rows = text.split(/\r\n?|\n/u).flatMap((line, at) => reader.add({ line: at + 1, text: line }));
  return [...rows, ...reader.rest()];
}
