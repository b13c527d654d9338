// How two copies of one attempt are related, as when they come from two tabs or two devices.
import type { Card } from '../cards/card.ts';
import { keysOf } from '../engine/stand-ins.ts';
import { makeLink } from '../formats/link.ts';
import { wholeDeckOf } from '../games/books.ts';
import type { GameRecord, RecordedStep } from './record.ts';

const FNV_OFFSET = 0x81_1c_9d_c5;
const FNV_PRIME = 0x01_00_01_93;
const COPY_MARK = '~';
const CARDS_IN_LINK = /[2-9TJQKA][CDHS]/gu;

export function hashOf(text: string, from = FNV_OFFSET): number {
  let hash = from;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  return hash >>> 0;
}

/** One hash for the line up to each step. */
export function lineHashes(steps: readonly RecordedStep[]): number[] {
  let hash = FNV_OFFSET;
  return steps.map(({ move }) => (hash = hashOf(move, hash)));
}

/** One hash for the deal. For a game from another table: one for the bare table, then one for the deal as each card was named. */
export function dealHashes({ start, rules, named }: GameRecord): number[] {
  const link = makeLink(start, rules);
  if (named === undefined) return [hashOf(link)];
  const places = keysOf((link.match(CARDS_IN_LINK) ?? []) as Card[], wholeDeckOf(rules));
  let hash = hashOf(link.replaceAll(CARDS_IN_LINK, '?'));
  return [hash, ...named.map((key) => (hash = hashOf(`${key.slice(0, 2)}${places.indexOf(key)}`, hash)))];
}

/** Equal for copies that differ only in their clocks. */
export function stateOf({ version, steps, played, undos, named }: GameRecord): string {
  return [version, lineHashes(steps).at(-1), played, undos, named?.join('')].join();
}

function hasBeenThrough(record: GameRecord, earlier: GameRecord): boolean {
  const past = [...dealHashes(record), ...lineHashes(record.steps), ...(record.dropped ?? [])];
  return [dealHashes(earlier).at(-1), lineHashes(earlier.steps).at(-1)].every(
    (hash) => hash === undefined || past.includes(hash),
  );
}

/** Whether `record` has been through all that `other` has, in the same deal, so that `other` adds nothing. */
export function supersedes(record: GameRecord, other: GameRecord): boolean {
  if (!hasBeenThrough(record, other)) return false;
  const lead =
    record.undos - other.undos ||
    Number(record.assisted ?? false) - Number(other.assisted ?? false) ||
    record.elapsedMs - other.elapsedMs;
  return lead >= 0 || !hasBeenThrough(other, record);
}

/** Copies that have gone separate ways keep the start of their id, so that they can still be told to be kin. */
export function familyOf(id: string): string {
  return id.split(COPY_MARK)[0]!;
}

export function idOfCopy(record: GameRecord, isTaken: (id: string) => boolean): string {
  for (let hash = hashOf(stateOf(record)); ; hash++) {
    const id = `${familyOf(record.id)}${COPY_MARK}${hash.toString(16)}`;
    if (!isTaken(id)) return id;
  }
}
