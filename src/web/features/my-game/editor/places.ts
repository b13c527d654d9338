// The places of a sheet that a card can be entered in.
import type { Known } from '../../../../engine/layout.ts';
import type { Pile } from '../../../../engine/pile.ts';
import { type Board, cardsFree, pileOn, type Sheet, sketchOf } from './sheet.ts';

export interface Cursor {
  readonly pile: string;
  readonly index: number;
}

export interface Place {
  readonly pile: Pile;
  readonly index: number;
  /** There is none in the place where a further card would go. */
  readonly card?: Known;
  /** Whether the card may stay unknown, since the player cannot see it. */
  readonly isHidden: boolean;
  /** Whether it is the only card left, and so was not entered. */
  readonly isDeduced?: true;
}

/** The piles whose cards lie squared up, and so are listed apart from the picture. */
export function isPacket({ kind }: Pile): boolean {
  return kind === 'stock' || kind === 'waste' || kind === 'discard';
}

export function placesOf(board: Board, sheet: Sheet): Place[] {
  const { columns } = sketchOf(board, sheet);
  const free = cardsFree(board, sheet);
  const deduced = sheet.isFresh && new Set(free).size === 1 && { card: free[0], isDeduced: true as const };
  return board.piles.flatMap((pile, at) => {
    const { cards } = pileOn(board, sheet, pile);
    const hidden =
      columns[at]?.faceDown.length ?? (isPacket(pile) ? cards.length - (pile.kind === 'waste' ? 1 : 0) : 0);
    const places = cards.map((card, index): Place => ({
      pile,
      index,
      card,
      isHidden: index < hidden,
      ...(card === null && deduced),
    }));
    const room =
      pile.kind === 'column'
        ? (board.outline.tableau[at]!.mostCards ?? Infinity)
        : isPacket(pile)
          ? Infinity
          : 1;
    const canGrow = !sheet.isFresh && pile.kind !== 'stock' && cards.length < room;
    return canGrow ? [...places, { pile, index: cards.length, isHidden: false }] : places;
  });
}

export function cursorOn({ pile, index }: Place): Cursor {
  return { pile: pile.id, index };
}

export function isAt({ pile, index }: Place, cursor: Cursor | undefined): boolean {
  return pile.id === cursor?.pile && index === cursor.index;
}

/** It lies face up, and has not been entered. */
export function isWanting({ card, isHidden }: Place): boolean {
  return card === null && !isHidden;
}

/** Where to begin on a pile: at its first gap, or else at its end. */
export function wayInto(pile: Pile, places: readonly Place[]): Cursor {
  const own = places.filter((place) => place.pile.id === pile.id);
  const place =
    own.find((each) => (pile.kind === 'stock' ? each.card === null : isWanting(each))) ?? own.at(-1);
  return { pile: pile.id, index: place?.index ?? 0 };
}
