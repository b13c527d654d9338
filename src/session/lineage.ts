// How two copies of one attempt are related, as when they come from two tabs or two devices.
import type { GameRecord, Step } from './record.ts';

const FNV_OFFSET = 0x81_1c_9d_c5;
const FNV_PRIME = 0x01_00_01_93;
const COPY_MARK = '~';

export function hashOf(text: string, from = FNV_OFFSET): number {
  let hash = from;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  return hash >>> 0;
}

/** One hash for the line up to each step. */
export function lineHashes(steps: readonly Step[]): number[] {
  let hash = FNV_OFFSET;
  return steps.map(({ move }) => (hash = hashOf(move, hash)));
}

/** Equal for copies that differ only in their clocks. */
export function stateOf({ version, steps, played, undos, named }: GameRecord): string {
  return [version, lineHashes(steps).at(-1), played, undos, named?.join('')].join();
}

/** Whether `record` has been through all that `other` has, so that `other` adds nothing. */
export function supersedes(record: GameRecord, other: GameRecord): boolean {
  const hasBeenThrough = (one: GameRecord, earlier: GameRecord): boolean => {
    const line = lineHashes(earlier.steps).at(-1);
    return line === undefined || [...lineHashes(one.steps), ...(one.dropped ?? [])].includes(line);
  };
  if (!hasBeenThrough(record, other)) return false;
  return (
    !hasBeenThrough(other, record) || (record.undos - other.undos || record.elapsedMs - other.elapsedMs) >= 0
  );
}

/** Copies that have gone separate ways keep the start of their id, so that they can still be told to be kin. */
export function familyOf(id: string): string {
  return id.split(COPY_MARK)[0]!;
}

export function idOfCopy(record: GameRecord): string {
  return `${familyOf(record.id)}${COPY_MARK}${hashOf(stateOf(record)).toString(16)}`;
}
