// What the header of a sheet of deals says about its cells.
import { PILE_NAME } from '../spelling/titles.ts';

const DECK_NAME = /^\s*(?:deck(?:[ _]line)?|cards|deal|kort(?:stokk)?|utdeling)\s*$/iu;
const NUMBERED = /^(\D*)(\d+)\s*$/u;

/** The places of the cells that are numbered through a whole deck, as card1 to card52, in the numbers' order. */
export function cardPlaces(header: readonly string[], deckSize: number): number[] | undefined {
  const byStem = new Map<string, { place: number; number: number }[]>();
  for (const [place, name] of header.entries()) {
    const [, stem, number] = NUMBERED.exec(name) ?? [];
    if (stem === undefined) continue;
    const key = stem.trim().toLowerCase();
    byStem.set(key, [...(byStem.get(key) ?? []), { place, number: Number(number) }]);
  }
  const cards = [...byStem.values()].find(({ length }) => length === deckSize);
  return cards?.toSorted((one, other) => one.number - other.number).map(({ place }) => place);
}

/** Whether it gives each card a cell and names the cells after piles, as in stock1 or c3r2. */
export function namesPiles(header: readonly string[], deckSize: number): boolean {
  const names = header.filter((name) => PILE_NAME.test(name) || /\d\D+\d/u.test(name));
  return header.length >= deckSize && names.length >= deckSize / 4;
}

export function namesDeck(name: string | undefined): boolean {
  return DECK_NAME.test(name ?? '');
}
