import { signal } from '@preact/signals';
import type { Pile } from '../../engine/pile.ts';
import type { Position } from '../../engine/position.ts';
import { piles, position } from '../core/current.ts';

/** A card that has been singled out. It lapses as soon as the position changes. */
interface Mark {
  readonly position: Position;
  readonly key: string;
}

/** Where the arrow keys are in a run, and the card that waits to be put down or paired. */
export const cursor = signal<Mark | undefined>(undefined);
export const pickedUp = signal<Mark | undefined>(undefined);

function indexOfMark(pile: Pile, mark: Mark | undefined): number {
  const index = pile.cards.findIndex(({ key }) => key === mark?.key);
  // The position is read last, so that only the marked pile is drawn again when it changes.
  return index >= 0 && mark?.position === position.value ? index : -1;
}

/** The card that keys act on while this pile has the focus: the top one, unless the arrows chose another. */
export function cursorIndex(pile: Pile): number {
  const index = indexOfMark(pile, cursor.value);
  return index < 0 ? pile.cards.length - 1 : index;
}

export function pickedUpIndex(pile: Pile): number {
  return indexOfMark(pile, pickedUp.value);
}

export function pileOfPickedUp(): Pile | undefined {
  return piles.value.find((pile) => pickedUpIndex(pile) >= 0);
}

export function markAt(pile: Pile, index: number): Mark {
  return { position: position.value, key: pile.cards[index]!.key };
}
