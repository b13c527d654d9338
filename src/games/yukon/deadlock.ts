// An easier game proves many positions lost: in it, a card that has once been free stays free, and so does a column.
// Whatever happens in the real game has its causes before it, so it can happen in the easier one too.
import { KING } from '../../cards/card.ts';
import { type Board, PILE } from '../../kit/search/board.ts';
import { HOME } from '../../kit/search/steps.ts';
import { CARDS, NONE, RANK_OF } from '../../kit/search/tables.ts';

/** What can come about for a card: nothing lies on it, it leaves what it lies on now, and it goes home. */
const [FREE, LEFT, RISEN] = [1, 2, 4];

/** At `NONE`, whether a column can be emptied. */
const events = new Uint8Array(CARDS + 1);
let toRise = 0;

/** Whether some card cannot go home even in the easier game. */
export function isDeadlocked(board: Board): boolean {
  toRise = board.inTableau;
  events[NONE] = 0;
  for (let card = 0; card < CARDS; card++) events[card] = board.pileOf[card] === HOME ? RISEN | LEFT : 0;
  for (let pile = 0; pile < board.tables.piles; pile++) free(board, board.tops[pile]!);
  // A host may since have parted from the card that carried it.
  for (let card = 0; card < CARDS && toRise > 0; card++) if (move(board, card)) card = -1;
  return toRise > 0;
}

function free(board: Board, card: number): void {
  events[card]! |= FREE;
  for (const guest of board.tables.guests[card]!) move(board, guest);
  if (card === NONE) return;
  rise(board, card);
  move(board, card);
}

function leave(board: Board, card: number): void {
  if (events[card]! & LEFT) return;
  events[card]! |= LEFT;
  const place = board.placeOf[card]!;
  free(board, place === 0 ? NONE : board.cards[board.pileOf[card]! * PILE + place - 1]!);
}

function rise(board: Board, card: number): void {
  const isNext = RANK_OF[card] === 0 || (events[card - 1]! & RISEN) !== 0;
  if (!isNext || (events[card]! & (FREE | RISEN)) !== FREE) return;
  events[card]! |= RISEN;
  toRise--;
  leave(board, card);
  if (RANK_OF[card] !== KING - 1) rise(board, card + 1);
}

/** Tells whether the card has just found a place. */
function move(board: Board, card: number): boolean {
  if (events[card]! & LEFT) return false;
  const isFaceUp =
    (events[card]! & FREE) !== 0 || board.placeOf[card]! >= board.faceDown[board.pileOf[card]!]!;
  if (!isFaceUp || !hasPlace(board, card)) return false;
  leave(board, card);
  return true;
}

function hasPlace(board: Board, card: number): boolean {
  if (RANK_OF[card] === KING - 1) return events[NONE] === FREE;
  for (const host of board.tables.hosts[card]!)
    if (events[host]! & FREE && isApart(board, card, host)) return true;
  return false;
}

/** A card cannot move onto one that it carries, unless something between them has left. */
function isApart({ cards, pileOf, placeOf }: Board, card: number, host: number): boolean {
  const pile = pileOf[card]!;
  if (pileOf[host] !== pile || placeOf[host]! < placeOf[card]!) return true;
  for (let place = placeOf[card]! + 1; place <= placeOf[host]!; place++) {
    if (events[cards[pile * PILE + place]!]! & LEFT) return true;
  }
  return false;
}
