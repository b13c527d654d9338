// A table as it is being entered, and the sketch that it amounts to.
import { type Card, cardOf, KING, rankOf, suitOf } from '../../../../cards/card.ts';
import { foundationsUnder, type Known, type Sketch } from '../../../../engine/layout.ts';
import { type Outline, spotsHolding, withRestSpent } from '../../../../engine/outline.ts';
import type { Pile } from '../../../../engine/pile.ts';
import type { Rules } from '../../../../engine/position.ts';
import type { Referee } from '../../../../engine/referee.ts';
import { cardsLeft } from '../../../../engine/stand-ins.ts';
import { firstPosition } from '../../../../engine/start.ts';

/** What a game's table looks like before anything is entered. */
export interface Board {
  /** In the order that they are entered. */
  readonly piles: readonly Pile[];
  readonly outline: Outline;
}

/** From the deepest card, but a stock from its next one. A foundation or a finished suit is given by its top card. */
export interface EnteredPile {
  readonly cards: readonly Known[];
  /** In a column. */
  readonly faceDown: number;
}

export interface Sheet {
  /** Whether the piles have the sizes that they were dealt with, so that only the cards are entered. */
  readonly isFresh: boolean;
  /** By their ids. */
  readonly piles: Readonly<Record<string, EnteredPile>>;
  readonly pass: number;
  /** Set until the player has looked at the stock, where its size or its pass cannot be told from the rest. */
  readonly awaitsStock?: boolean;
}

const ENTRY_ORDER: Pile['kind'][] = [
  'column',
  'spot',
  'hand',
  'cell',
  'foundation',
  'waste',
  'stock',
  'discard',
];

export function boardOf(referee: Referee, rules: Rules): Board {
  const first = firstPosition(referee, { kind: 'deal', number: 1 }, rules);
  const piles = ENTRY_ORDER.flatMap((kind) => referee.piles(first).filter((pile) => pile.kind === kind));
  return { piles, outline: referee.outline(rules) };
}

export const unknowns = (count: number): null[] => Array<null>(Math.max(0, count)).fill(null);

const ofKind = ({ piles }: Board, ...kinds: Pile['kind'][]): Pile[] =>
  piles.filter(({ kind }) => kinds.includes(kind));

export function blankSheet(board: Board, isFresh: boolean): Sheet {
  const blank = ({ id, kind, cards }: Pile): [string, EnteredPile] => {
    if (kind === 'column' && !isFresh) return [id, { cards: [], faceDown: 0 }];
    const faceDown = kind === 'column' ? cards.filter(({ faceUp }) => !faceUp).length : 0;
    return [id, { cards: unknowns(cards.length), faceDown }];
  };
  return {
    isFresh,
    piles: Object.fromEntries(board.piles.map(blank)),
    pass: 1,
    awaitsStock: !isFresh && needsStockChoices(board),
  };
}

/** Where the cards that have left are plain to see, the stock is whatever is left over. */
export function isStockLeftOver({ outline }: Board): boolean {
  return outline.home === 'foundations' || outline.removesSets === true;
}

export function hasPassesToCount({ outline }: Board): boolean {
  return outline.passes > 1 && outline.passes < Infinity;
}

function needsStockChoices(board: Board): boolean {
  return !isStockLeftOver(board) || hasPassesToCount(board);
}

/** Every card that a pile stands for. */
export function cardsIn(board: Board, { kind }: Pile, { cards }: EnteredPile): readonly Known[] {
  if (kind !== 'foundation' && !(kind === 'discard' && board.outline.removesSets)) return cards;
  return cards.flatMap((top) =>
    Array.from({ length: rankOf(top!) }, (_, at) => cardOf(at + 1, suitOf(top!))),
  );
}

/** How many cards no pile but the stock accounts for. */
export function leftOver(board: Board, sheet: Sheet): number {
  const others = board.piles.filter(({ kind }) => kind !== 'stock');
  return (
    board.outline.cards.length -
    others.flatMap((pile) => cardsIn(board, pile, pileOn(board, sheet, pile))).length
  );
}

export function pileOn(board: Board, sheet: Sheet, pile: Pile): EnteredPile {
  const entered = sheet.piles[pile.id] ?? { cards: [], faceDown: 0 };
  if (pile.kind !== 'stock' || !isStockLeftOver(board)) return entered;
  const known = entered.cards.slice(0, entered.cards.findLastIndex((card) => card !== null) + 1);
  const size = Math.min(leftOver(board, sheet), board.outline.stock);
  return { ...entered, cards: [...known, ...unknowns(size - known.length)] };
}

export function cardsEntered(board: Board, sheet: Sheet): Card[] {
  return board.piles
    .flatMap((pile) => cardsIn(board, pile, pileOn(board, sheet, pile)))
    .filter((card) => card !== null);
}

export function cardsFree(board: Board, sheet: Sheet): Card[] {
  return cardsLeft(cardsEntered(board, sheet), board.outline.cards);
}

export function sketchOf(board: Board, sheet: Sheet): Sketch {
  const entered = (...kinds: Pile['kind'][]): EnteredPile[] =>
    ofKind(board, ...kinds).map((pile) => pileOn(board, sheet, pile));
  const inAll = (...kinds: Pile['kind'][]): Known[] => entered(...kinds).flatMap(({ cards }) => cards);
  const [spots, cells] = [
    entered('spot').map(({ cards }) => cards[0]),
    entered('cell').map(({ cards }) => cards),
  ];
  const columns = entered('column').map(({ cards, faceDown }) => ({
    faceDown: cards.slice(0, faceDown),
    faceUp: cards.slice(faceDown),
  }));
  const removed = ofKind(board, 'discard').flatMap((pile) =>
    cardsIn(board, pile, pileOn(board, sheet, pile)),
  );
  const sketch = {
    columns: spots.length > 0 ? spotsHolding(spots, board.outline) : columns,
    foundations: foundationsUnder(inAll('foundation').filter((top) => top !== null)),
    stock: inAll('hand', 'stock'),
    waste: inAll('waste'),
    pass: Math.min(sheet.pass, board.outline.passes),
    ...(cells.flat().length > 0 && { cells }),
    ...(removed.length > 0 && { removed }),
  };
  return withRestSpent(sketch, board.outline);
}

/** For correcting a table, so its piles may change their sizes. */
export function sheetOf(board: Board, sketch: Sketch): Sheet {
  const { columns, foundations, stock, waste, cells = [], removed = [], pass } = sketch;
  const inHand = ofKind(board, 'hand').length;
  const cardsOn = (pile: Pile, at: number): readonly Known[] => {
    if (pile.kind === 'column' || pile.kind === 'spot')
      return [...columns[at]!.faceDown, ...columns[at]!.faceUp];
    if (pile.kind === 'cell') return cells[pile.number - 1] ?? [];
    if (pile.kind === 'foundation')
      return foundations[pile.suit] > 0 ? [cardOf(foundations[pile.suit], pile.suit)] : [];
    if (pile.kind === 'discard')
      return removed.filter((card) => card && (!board.outline.removesSets || rankOf(card) === KING));
    if (pile.kind === 'waste')
      return board.outline.home === 'waste' ? waste.filter((card) => card !== null) : waste;
    return pile.kind === 'hand' ? stock.slice(0, 1) : stock.slice(inHand);
  };
  const piles = board.piles.map((pile, at): [string, EnteredPile] => [
    pile.id,
    { cards: cardsOn(pile, at), faceDown: pile.kind === 'column' ? columns[at]!.faceDown.length : 0 },
  ]);
  return { isFresh: false, piles: Object.fromEntries(piles), pass };
}
