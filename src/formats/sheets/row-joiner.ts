import { ORDERED_DECK } from '../../cards/card.ts';
import { countCards } from '../spelling/titles.ts';
import type { TextLine } from '../spelling/words.ts';
import { splitCells, waysToSplit } from './cells.ts';

/** A quote that is never closed must not hold up the lines after it for long. */
const MOST_LINES = 64;
const DELIMITED_QUOTE = /(?:^|[,;\t])"/u;

/** Joins the lines of a spreadsheet's row when a quoted cell, such as a note, has line breaks in it. */
export class RowJoiner {
  #held: TextLine[] = [];

  /** The rows that this line completes. Each has the number of its first line. */
  add(line: TextLine): TextLine[] {
    if (this.#held.length === 0 && !opensCell(line.text)) return [line];
    if (this.#held.some(holdsDeck) && holdsDeck(line)) return [...this.rest(), ...this.add(line)];
    this.#held.push(line);
    const text = this.#held.map((held) => held.text).join('\n');
    if (waysToSplit(text).some(({ isWellFormed }) => isWellFormed)) {
      const [first] = this.#held.splice(0);
      return [{ line: first!.line, text }];
    }
    return this.#held.length < MOST_LINES && opensCell(text) ? [] : this.rest();
  }

  /** The lines that turned out to be no row. */
  rest(): TextLine[] {
    return this.#held.splice(0);
  }
}

/** Two such lines are two rows, whatever a stray quote makes of them. */
function holdsDeck({ text }: TextLine): boolean {
  return countCards(text) >= ORDERED_DECK.length;
}

function opensCell(text: string): boolean {
  if (!text.includes('"') || !DELIMITED_QUOTE.test(text) || text.split('"').length % 2 === 1) return false;
  return splitCells(text, ',').isOpen || waysToSplit(text).some(({ isOpen }) => isOpen);
}

/** The lines that a row was joined from. */
export function linesOf({ line, text }: TextLine): TextLine[] {
  return text.split('\n').map((part, at) => ({ line: line + at, text: part }));
}
