import type { RuleBook } from '../engine/rule-book.ts';
import type { Reader } from '../formats/reader.ts';
import { BOOKS } from '../games/index.ts';
import { readerOf } from '../kit/reader.ts';
import { loadPatience } from './kit.ts';

/** Reading a text takes every game's reader, since its shape may be another game's than the one asked for. */
export function loadReaders(): Promise<Reader[]> {
  return Promise.all(BOOKS.map(loadReader));
}

async function loadReader(book: RuleBook): Promise<Reader> {
  if (book.isFromKit) return readerOf(book, await loadPatience(book.game));
  return ((await import(`../games/${book.game}/formats/reader.ts`)) as { reader: Reader }).reader;
}
