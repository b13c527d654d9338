// What each key of the editor does to the sheet and the cursor.
import { ACE, type Card, cardOf, KING, rankOf, suitOf } from '../../../../cards/card.ts';
import type { Known } from '../../../../engine/layout.ts';
import type { Pile } from '../../../../engine/pile.ts';
import { type Cursor, cursorOn, isAt, isPacket, isWanting, type Place, placesOf, wayInto } from './places.ts';
import { type Board, cardsFree, type EnteredPile, pileOn, type Sheet, unknowns } from './sheet.ts';

export interface Entry {
  readonly sheet: Sheet;
  /** There is none once all that lies face up in a fresh deal is entered. */
  readonly cursor?: Cursor;
}

export function begun(board: Board, sheet: Sheet): Entry {
  const places = placesOf(board, sheet);
  const gap = places.find((place) => isWanting(place) && (sheet.isFresh || place.pile.kind === 'spot'));
  return {
    sheet,
    cursor: gap ? cursorOn(gap) : sheet.isFresh ? undefined : wayInto(board.piles[0]!, places),
  };
}

export function placeAt(board: Board, { sheet, cursor }: Entry): Place | undefined {
  return placesOf(board, sheet).find((place) => isAt(place, cursor));
}

function changed(
  board: Board,
  sheet: Sheet,
  pile: Pile,
  change: (entered: EnteredPile) => Partial<EnteredPile>,
): Sheet {
  const entered = pileOn(board, sheet, pile);
  return { ...sheet, piles: { ...sheet.piles, [pile.id]: { ...entered, ...change(entered) } } };
}

function withCard(
  board: Board,
  sheet: Sheet,
  { pile, index }: Pick<Place, 'pile' | 'index'>,
  card: Known,
): Sheet {
  return changed(board, sheet, pile, ({ cards }) => ({ cards: cards.toSpliced(index, 1, card) }));
}

/** Whether a card in this pile stands for all the lower ones of its suit too. */
function takesTops(board: Board, { kind }: Pile): boolean {
  return kind === 'foundation' || (kind === 'discard' && board.outline.removesSets === true);
}

/** Where a card that is in use would be taken from. */
export function sourceOf(board: Board, entry: Entry, card: Card): Place | undefined {
  const here = placeAt(board, entry);
  if (
    here === undefined ||
    takesTops(board, here.pile) ||
    here.card === card ||
    cardsFree(board, entry.sheet).includes(card)
  )
    return undefined;
  return placesOf(board, entry.sheet).findLast(
    (place) => place.card === card && !takesTops(board, place.pile),
  );
}

function canPut(board: Board, entry: Entry, card: Card): boolean {
  const here = placeAt(board, entry);
  if (here === undefined) return false;
  return (
    takesTops(board, here.pile) ||
    here.card === card ||
    cardsFree(board, entry.sheet).includes(card) ||
    sourceOf(board, entry, card) !== undefined
  );
}

/** A card that lies elsewhere trades places with what was here, so that a full table can be corrected too. */
export function put(board: Board, entry: Entry, card: Card): Entry {
  const here = placeAt(board, entry);
  if (here === undefined || !canPut(board, entry, card)) return entry;
  if (here.pile.kind === 'foundation') {
    const pile = board.piles.find((each) => each.kind === 'foundation' && each.suit === suitOf(card))!;
    const sheet = withCard(board, entry.sheet, { pile, index: 0 }, card);
    return pile.id === here.pile.id ? onNextPile(board, { ...entry, sheet }) : { ...entry, sheet };
  }
  const source = sourceOf(board, entry, card);
  const traded = source
    ? withCard(board, entry.sheet, source, here.isDeduced ? null : (here.card ?? null))
    : entry.sheet;
  const lying = takesTops(board, here.pile) ? cardOf(KING, suitOf(card)) : card;
  return movedOn(board, withCard(board, traded, here, lying), here);
}

/** The cursor keeps to the face-up places or to the hidden ones. In a game under way, it stays in a pile that can grow. */
function movedOn(board: Board, sheet: Sheet, from: Place): Entry {
  const places = placesOf(board, sheet);
  const at = places.findIndex((place) => isAt(place, cursorOn(from)));
  const gaps = [...places.slice(at + 1), ...(from.isHidden ? [] : places.slice(0, at))].filter(
    ({ card, isHidden }) => card === null && isHidden === from.isHidden,
  );
  const inPile = [...gaps, ...places.slice(at + 1).filter(({ card }) => card === undefined)].find(
    ({ pile }) => pile.id === from.pile.id,
  );
  const inFigure = gaps.find(({ pile }) => pile.kind === 'spot') ?? gaps[0];
  const underWay = from.pile.kind === 'spot' ? inFigure : inPile;
  const next = sheet.isFresh ? (gaps[0] ?? places.find((place) => isWanting(place))) : underWay;
  if (next !== undefined || sheet.isFresh) return { sheet, cursor: next && cursorOn(next) };
  return from.pile.kind === 'stock'
    ? { sheet, cursor: cursorOn(from) }
    : onNextPile(board, { sheet, cursor: cursorOn(from) });
}

export function onNextPile(board: Board, { sheet, cursor }: Entry): Entry {
  const places = placesOf(board, sheet);
  const at = board.piles.findIndex(({ id }) => id === cursor?.pile);
  const isInFigure = board.piles[at]?.kind === 'spot';
  const next = [...board.piles.slice(at + 1), ...board.piles].find(
    (pile) =>
      !(isInFigure && pile.kind === 'spot') &&
      (!sheet.isFresh || places.some((place) => place.pile.id === pile.id)),
  );
  return { sheet, cursor: wayInto(next!, places) };
}

export function canHide(board: Board, entry: Entry): boolean {
  const here = placeAt(board, entry);
  if (here === undefined || here.pile.kind === 'cell' || takesTops(board, here.pile)) return false;
  if (here.card !== undefined) return here.isHidden;
  if (here.pile.kind !== 'column') return here.pile.kind !== 'discard';
  return (
    pileOn(board, entry.sheet, here.pile).faceDown < board.outline.tableau[here.pile.number - 1]!.mostFaceDown
  );
}

/** A card that is not known. At the end of a column, it adds a face-down one under the face-up ones. */
export function hide(board: Board, entry: Entry): Entry {
  const here = placeAt(board, entry);
  if (here === undefined || !canHide(board, entry)) return entry;
  if (here.card !== undefined) return movedOn(board, withCard(board, entry.sheet, here, null), here);
  const { pile, index } = here;
  const sheet = changed(board, entry.sheet, pile, ({ cards, faceDown }) =>
    pile.kind === 'column'
      ? { cards: cards.toSpliced(faceDown, 0, null), faceDown: faceDown + 1 }
      : { cards: [...cards, null] },
  );
  return {
    sheet,
    cursor: { pile: pile.id, index: pile.kind === 'column' || isPacket(pile) ? index + 1 : index },
  };
}

/** Whether the key that erases says that a card has left the table. */
export function marksGone({ isFresh }: Sheet, here: Place | undefined): boolean {
  return !isFresh && (here?.pile.kind === 'spot' || here?.pile.kind === 'hand');
}

/** Takes away the card under the cursor, or else the one before it. */
export function erase(board: Board, entry: Entry): Entry {
  const { sheet, cursor } = entry;
  const places = placesOf(board, sheet);
  const at = places.findIndex((place) => isAt(place, cursor));
  const here = places[at];
  if (marksGone(sheet, here))
    return movedOn(
      board,
      changed(board, sheet, here!.pile, () => ({ cards: [] })),
      here!,
    );
  const upToHere = at < 0 ? places : places.slice(0, at + 1);
  if (sheet.isFresh || here?.pile.kind === 'stock') {
    const last = upToHere.findLast(
      ({ pile, card, isDeduced }) => card && !isDeduced && (sheet.isFresh || pile.kind === 'stock'),
    );
    return last ? { sheet: withCard(board, sheet, last, null), cursor: cursorOn(last) } : entry;
  }
  const last = upToHere.findLast(({ pile, card }) => pile.id === cursor?.pile && card !== undefined);
  if (last === undefined) return entry;
  const shorter = changed(board, sheet, last.pile, ({ cards, faceDown }) => ({
    cards: cards.toSpliced(last.index, 1),
    faceDown: faceDown - (last.index < faceDown ? 1 : 0),
  }));
  return { sheet: shorter, cursor: wayInto(last.pile, placesOf(board, shorter)) };
}

export function withStockSize(board: Board, { sheet }: Entry, size: number): Entry {
  const stock = board.piles.find(({ kind }) => kind === 'stock')!;
  const sized = changed(board, sheet, stock, ({ cards }) => ({
    cards: [...cards, ...unknowns(size)].slice(0, size),
  }));
  return { sheet: sized, cursor: wayInto(stock, placesOf(board, sized)) };
}

/** The places that a card can be pushed along: the rest of its pile, and in a fresh deal all up to the next gap. */
function placesToShift(board: Board, entry: Entry): Place[] {
  const places = placesOf(board, entry.sheet);
  const at = places.findIndex((place) => isAt(place, entry.cursor));
  const here = places[at];
  if (!here?.card || here.isHidden || here.isDeduced || (!entry.sheet.isFresh && here.pile.kind !== 'column'))
    return [];
  const later = places
    .slice(at)
    .filter(({ pile, isHidden }) => !isHidden && (entry.sheet.isFresh || pile.id === here.pile.id));
  return later.slice(0, later.findIndex(({ card, isDeduced }) => !card || isDeduced) + 1);
}

/** Makes room under the cursor for a card that was skipped. */
export function insert(board: Board, entry: Entry): Entry {
  const places = placesToShift(board, entry);
  const sheet = places.reduce(
    (now, place, at) => withCard(board, now, place, places[at - 1]?.card ?? null),
    entry.sheet,
  );
  return places.length === 0 ? entry : { ...entry, sheet };
}

/** In a game with no stock, the cards that are nowhere else are on the foundations, if they can be. */
export function withRestHome(board: Board, sheet: Sheet): Sheet {
  const [piles, free] = [board.piles.filter((pile) => pile.kind === 'foundation'), cardsFree(board, sheet)];
  const hasNoGaps =
    board.outline.stock === 0 &&
    board.piles.every((pile) => !pileOn(board, sheet, pile).cards.includes(null));
  const areHome = free.every(
    (card) => rankOf(card) === ACE || free.includes(cardOf(rankOf(card) - 1, suitOf(card))),
  );
  const isBlank = board.piles.every((pile) => pileOn(board, sheet, pile).cards.length === 0);
  if (!hasNoGaps || !areHome || isBlank) return sheet;
  return piles.reduce((now, pile) => {
    const top = free.findLast((card) => suitOf(card) === pile.suit);
    return top ? withCard(board, now, { pile, index: 0 }, top) : now;
  }, sheet);
}
