// Sorts a board's lines into the piles of a game.
import { KING, rankOf, suitOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { hasWaste, type Outline } from '../../engine/outline.ts';
import type { DealProblem } from '../deal-problem.ts';
import { type BoardLine, placesOn } from './board-lines.ts';
import { rowLengthsOf, tableauOn } from './board-tableau.ts';
import { type ListedCard, type ListedPiles, suitUpTo } from './piles.ts';

type Side = 'stock' | 'waste' | 'home' | 'cells' | 'removed' | 'pass';

/** The lines of each pile beside the tableau, and a line for each of its columns or rows. */
export type Parts = Partial<Record<Side, BoardLine[]>> & { readonly tableau: BoardLine[] };

const TABLEAU_LABELS: readonly unknown[] = ['column', 'row', 'number'];
const SIZE = /(\d{1,3}) (?:cards?|kort)|\((\d{1,3})\)/iu;

const isTableauLine = ({ label }: BoardLine): boolean => TABLEAU_LABELS.includes(label?.kind);
/** "Deal 5:" on a line of its own is as likely to be a title as to name the stock. */
const isHeading = ({ label, cards }: BoardLine): boolean =>
  label?.kind === 'tableau' || (label?.kind === 'packet' && cards.length === 0);
const cardsOn = (lines: readonly BoardLine[] = []): ListedCard[] => lines.flatMap(({ cards }) => cards);

/** A line with no label goes on with the pile above it, unless it is needed for the tableau. */
export function partsOf(lines: readonly BoardLine[], outline: Outline): Result<Parts, DealProblem> {
  const bare = lines.some(isTableauLine) ? [] : bareTableau(lines, outline);
  const parts: Parts = { tableau: [] };
  let open: Side | 'tableau' | undefined;
  for (const line of lines) {
    const { label } = line;
    if (bare.includes(line) || isTableauLine(line) || (label?.kind === 'tableau' && line.cards.length > 0)) {
      parts.tableau.push(line);
      open = label?.number !== undefined && line.cards.length === 0 ? 'tableau' : undefined;
    } else if (isHeading(line)) open = undefined;
    else if (label !== undefined) {
      open = (label.kind === 'packet' ? 'stock' : label.kind) as Side;
      const earlier = (parts[open] ??= []);
      const isNextPart = label.number === earlier.filter((each) => each.label?.number).length + 1;
      if (earlier.length > 0 && !(open === 'stock' && isNextPart))
        return fail({ code: 'repeated-pile', name: line.name.replace(':', '').trim(), line: line.line });
      earlier.push(line);
    } else if (open === 'tableau') {
      const last = parts.tableau.pop()!;
      parts.tableau.push({ ...last, cards: [...last.cards, ...line.cards] });
    } else if (open !== undefined && open !== 'pass') parts[open]!.push(line);
    else if (line.cards.length > 0) {
      const side = unlabelledSide(lines.slice(lines.indexOf(line)), parts, outline);
      if (side === undefined) return fail({ code: 'unread-pile', text: line.text.trim(), line: line.line });
      parts[side] = [line];
    }
  }
  return ok(parts);
}

/** The lines with no label, if there are just enough of them, and otherwise those that no other pile's label is above. */
function bareTableau(lines: readonly BoardLine[], outline: Outline): BoardLine[] {
  const rows = rowLengthsOf(outline);
  const bare = lines.filter((line) => !line.label && (rows ? placesOn(line) : line.cards).length > 0);
  const count = rows?.length ?? outline.tableau.length;
  const free = bare.filter((line) => {
    const above = lines.slice(0, lines.indexOf(line)).findLast(({ label }) => label);
    return above === undefined || isHeading(above);
  });
  if (bare.length === count || free.length === 0) return bare;
  return rows ? free.slice(0, count) : free;
}

/** Under a figure, solitaire-player has the stock on a line, and above it any waste that the game begins with. */
function unlabelledSide(rest: readonly BoardLine[], parts: Parts, outline: Outline): Side | undefined {
  if (!rowLengthsOf(outline) || parts.stock || rest.some(({ label }) => label)) return undefined;
  const sides: Side[] = outline.home === 'waste' && !parts.waste ? ['waste', 'stock'] : ['stock'];
  return rest.length === sides.length ? sides[0] : undefined;
}

/** The first pile that the text has and the game has not. An empty stock or empty cells tell the game too. */
export function foreignPile(parts: Parts, outline: Outline): DealProblem | undefined {
  const home = cardsOn(parts.home);
  const foreign = (
    [
      ['stock', outline.stock === 0 && parts.stock],
      ['cells', outline.cells === undefined && parts.cells],
      [
        'waste',
        !hasWaste(outline) && outline.home !== 'removed' && cardsOn(parts.waste).length > 0 && parts.waste,
      ],
      ['removed', outline.home !== 'removed' && parts.removed],
      // PySolFC calls the waste a foundation where the cards go home to it.
      ['foundations', outline.home === 'waste' && home.length > (parts.waste ? 0 : 1) && parts.home],
    ] as const
  ).find(([, lines]) => lines);
  return foreign && foreign[1]
    ? { code: 'no-such-pile', pile: foreign[0], line: foreign[1][0]!.line }
    : undefined;
}

export function pilesOf(parts: Parts, outline: Outline, game: string): Result<ListedPiles, DealProblem> {
  const foreign = foreignPile(parts, outline);
  if (foreign !== undefined) return fail(foreign);
  const namesSide = Boolean(parts.home ?? parts.waste ?? parts.removed);
  const tableau = tableauOn(parts.tableau, outline, { game, namesSide });
  if (!tableau.ok) return tableau;
  const stockLines = (parts.stock ?? []).filter(({ cards }) => cards.length > 0);
  if (
    outline.dealsRows &&
    stockLines.length === outline.tableau.length &&
    stockLines[0]!.cards.length !== stockLines.length
  )
    return fail({ code: 'ambiguous-order', doubt: 'rows-or-columns', line: stockLines[0]!.line });
  const stock = sized(parts.stock);
  const waste = sized(parts.waste);
  const home = [...fromTops(cardsOn(parts.home), outline), ...cardsOn(parts.removed)];
  // In a table that shows no play, a card that is missing has been forgotten.
  const mayLackCards =
    namesSide || outline.dealsRows === true || tableau.value.some(({ length }) => length === 0);
  return ok({
    tableau: tableau.value,
    stock: parts.stock?.[0]!.label?.isReversed ? stock.toReversed() : stock,
    mayLackSpent: mayLackCards && parts.stock !== undefined,
    ...(outline.home === 'waste'
      ? { waste: [...waste, ...home], home: [] }
      : hasWaste(outline)
        ? { waste, home }
        : { waste: [], home: [...home, ...waste] }),
    cells: (parts.cells ?? []).flatMap(placesOn).map((card) => (card ? [card] : [])),
    pass: parts.pass?.[0]!.label!.number ?? 1,
  });
}

/** "Stock: 12 cards", with none named, is twelve unknown ones. */
function sized(lines: readonly BoardLine[] = []): ListedCard[] {
  const [cards, size] = [cardsOn(lines), SIZE.exec(lines[0]?.name ?? '')];
  if (cards.length > 0 || size === null) return cards;
  const length = Number(size[1] ?? size[2]);
  return Array.from({ length }, () => ({ card: null, line: lines[0]!.line }));
}

/** Foundations and finished suits are mostly given by their top cards. */
function fromTops(cards: readonly ListedCard[], { home, removesSets }: Outline): readonly ListedCard[] {
  const tops = cards.flatMap(({ card }) => card ?? []);
  const areTops =
    home === 'foundations'
      ? new Set(tops.map((top) => suitOf(top))).size === cards.length
      : removesSets && tops.filter((top) => rankOf(top) === KING).length === cards.length;
  return areTops
    ? tops.flatMap((top, at) => suitUpTo(rankOf(top), top).map((card) => ({ card, line: cards[at]!.line })))
    : cards;
}
