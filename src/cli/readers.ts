import type { Rules } from '../engine/position.ts';
import type { Asked, Reader } from '../formats/reader.ts';
import { loadReaders } from '../loading/readers.ts';

export const READERS: readonly Reader[] = await loadReaders();

export function askedFor(rules: Rules): Asked {
  return { rules, readers: READERS };
}
