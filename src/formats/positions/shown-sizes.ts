import { listNamed, parseJsonFields } from '../json-piles.ts';
import { looksLikeJson } from '../line-kinds.ts';
import { tidied } from '../spelling/words.ts';
import { labelled, passesIn, placesOn, spellBoard } from './board-lines.ts';

/** How many cells and passes a text says that its game has. */
export function sizesShownIn(texts: readonly string[]): { cells?: number; passes?: number } {
  const lines = texts.map((text, at) => ({ line: at + 1, text: tidied(text) }));
  const json = lines.findIndex(({ text }) => looksLikeJson(text));
  if (json >= 0) {
    const fields = parseJsonFields(lines.slice(json));
    return { cells: fields.ok ? listNamed(fields.value, 'cells')?.length : undefined };
  }
  const cells = spellBoard(
    lines
      .map(labelled)
      .filter(({ label }) => label?.kind === 'cells')
      .slice(0, 1),
    0,
  );
  const places = cells.ok ? cells.value.flatMap(placesOn) : [];
  return {
    // fc-solve leaves out the empty cells at the end, and a lone dash may only say that all are empty.
    cells: places.length > 1 && places.at(-1) === undefined ? places.length : undefined,
    passes: lines.map(({ text }) => passesIn(text)).find((passes) => passes !== undefined),
  };
}
