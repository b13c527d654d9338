// How a text tells face-down cards from face-up ones: by brackets, a sign, a bar between them or a suit in lower case.
import type { Column } from './columns.ts';
import type { PlacedCard } from './grid.ts';

export const hasLowerCaseSuit = ({ text }: PlacedCard): boolean => /^\w{1,2}[cdhs]$/u.test(text);

export const followsBar = ({ gap }: PlacedCard): boolean => gap.endsWith('|') || gap.endsWith('| ');

/** Whether signs or letter case set each column's last card apart from all the rest. Either kind may be the marked one, and an unknown card needs no mark. */
function signsFit(columns: readonly Column[]): boolean {
  const faceUp = columns.map((column) => column.at(-1)!);
  const faceDown = columns.flatMap((column) => column.slice(0, -1)).filter(({ card }) => card !== null);
  if (faceDown.length === 0) return faceUp.some(({ card }) => card !== null);
  const isUpMarked = faceUp[0]!.isMarked;
  const bySign =
    faceUp.every((card) => card.isMarked === isUpMarked) &&
    faceDown.every((card) => card.isMarked !== isUpMarked);
  return bySign || (faceDown.every(hasLowerCaseSuit) && !faceUp.some(hasLowerCaseSuit));
}

/** Whether each column has one bar inside it, before the card at this place. */
function hasBarAt(columns: readonly Column[], place: 1 | -1): boolean {
  return columns.every((column) =>
    column.slice(1).every((card) => followsBar(card) === (card === column.at(place))),
  );
}

export function marksFit(columns: readonly Column[]): boolean {
  return signsFit(columns) || hasBarAt(columns, -1);
}

/** Whether the marks set each column's first card apart instead. */
export function marksAreReversed(columns: readonly Column[]): boolean {
  return signsFit(columns.map((column) => column.toReversed())) || hasBarAt(columns, 1);
}

/** Letter case alone never clashes, since people are careless with it, unless it marks the other end of each column. */
export function marksClash(columns: readonly Column[]): boolean {
  const isMarked = new Set(columns.flat().map((card) => card.isMarked)).size > 1;
  return !marksFit(columns) && (isMarked || marksAreReversed(columns));
}
