import { DealLines } from '../../formats/sheets/deal-lines.ts';
import type { Line } from './lines.ts';

/** The same groups, with a spreadsheet's rows joined and given their header. No group is empty. */
export async function* rowsOf(groups: AsyncIterable<Line[]>): AsyncGenerator<Line[], void> {
  const reader = new DealLines();
  for await (const group of groups) {
    const rows = group.flatMap((line): Line[] =>
      'text' in line ? reader.add(line) : [...reader.rest(), line],
    );
    if (rows.length > 0) yield rows;
  }
  const rest = reader.rest();
  if (rest.length > 0) yield rest;
}
