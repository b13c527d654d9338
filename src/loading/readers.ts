import type { Reader } from '../formats/reader.ts';
import { GAME_IDS } from '../games/books.ts';

/** Reading a text takes every game's reader, since its shape may be another game's than the one asked for. */
export async function loadReaders(): Promise<Reader[]> {
  const modules = (await Promise.all(
    GAME_IDS.map((game) => import(`../games/${game}/formats/reader.ts`)),
  )) as { reader: Reader }[];
  return modules.map(({ reader }) => reader);
}
