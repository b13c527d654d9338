import Papa from 'papaparse';

/** The rarer ones first, since a cell may hold the others without quotes. */
const DELIMITERS = ['\t', ';', '|', ','];

export interface Cells {
  readonly delimiter: string;
  readonly cells: readonly string[];
  /** The last cell opens a quote that the text does not close. */
  readonly isOpen: boolean;
  readonly isWellFormed: boolean;
}

export function splitCells(text: string, delimiter: string): Cells {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const isOpen = errors.length === 1 && errors[0]!.code === 'MissingQuotes';
  return { delimiter, cells: data[0] ?? [], isOpen, isWellFormed: errors.length === 0 && data.length === 1 };
}

/** The text as a row of a spreadsheet, for each delimiter that parts it. */
export function waysToSplit(text: string): Cells[] {
  return DELIMITERS.filter((delimiter) => text.includes(delimiter))
    .map((delimiter) => splitCells(text, delimiter))
    .filter(({ cells }) => cells.length > 1);
}
