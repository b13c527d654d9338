// The tableau of a board: a line for each column, or for each row of a figure.
import { fail, ok, type Result } from '../../cards/result.ts';
import type { Outline } from '../../engine/outline.ts';
import type { DealProblem } from '../deal-problem.ts';
import type { PlacedCard } from '../tables/grid.ts';
import { followsBar, hasLowerCaseSuit } from '../tables/marks.ts';
import { spanOf } from '../whole-deck.ts';
import { type BoardLine, placesOn } from './board-lines.ts';
import type { ListedCard } from './piles.ts';

/** A bracket, or the first digit of a ten, shifts a card without meaning anything. */
const WIDEST_SHIFT = 2;

/** Nothing, for a game with columns. */
export function rowLengthsOf({ tableau }: Outline): number[] | undefined {
  const lengths: number[] = [];
  for (const { spot } of tableau) if (spot) lengths[spot.row - 1] = spot.number;
  return lengths.length > 0 ? lengths : undefined;
}

export function isTableauOf(lines: readonly BoardLine[], outline: Outline): boolean {
  const rows = rowLengthsOf(outline);
  if (lines.some(({ label }) => label?.kind === (rows ? 'column' : 'row'))) return false;
  if (rows === undefined) return lines.length === outline.tableau.length && !mayBeRows(lines);
  return lines.map((line) => placesOn(line).length).join() === rows.join();
}

/** Lines with no labels that are set out as the table looks, or that narrow from its full width. */
function mayBeRows(lines: readonly BoardLine[]): boolean {
  if (lines.some(({ label }) => label && label.kind !== 'number')) return false;
  const filled = lines.map(({ cards }) => cards).filter(({ length }) => length > 0);
  const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const firsts = filled.map(([first]) => first!);
  if (spread(firsts.map(({ offset }) => offset)) > WIDEST_SHIFT || spread(firsts.map(({ cell }) => cell)) > 0)
    return true;
  if (filled.some(({ length }, at) => length > (filled[at - 1]?.length ?? length))) return false;
  const gaps = filled.flatMap((cards) =>
    cards.slice(1).map(({ gap }) => gap.replaceAll(/[<>()[\]*~]/gu, '')),
  );
  const hasHoles =
    spread(gaps.map(({ length }) => length)) > WIDEST_SHIFT || gaps.some((gap) => /[,;\t]{2}/u.test(gap));
  return hasHoles || filled[0]?.length === lines.length;
}

/** `namesSide` is whether the text names a pile that only play fills. */
export function tableauOn(
  given: readonly BoardLine[],
  outline: Outline,
  { game, namesSide }: { game: string; namesSide: boolean },
): Result<ListedCard[][], DealProblem> {
  const lines = given.every(({ label }) => label?.number !== undefined)
    ? given.toSorted((one, other) => one.label!.number! - other.label!.number!)
    : given;
  const first = given[0]?.label?.number === 0 ? 0 : 1;
  const stray = lines.findIndex(({ label }, at) => (label?.number ?? first + at) !== first + at);
  if (stray >= 0) {
    const { label, line } = lines[stray]!;
    return fail({ code: 'list-number', text: String(label!.number), expected: first + stray, line });
  }
  const rows = rowLengthsOf(outline);
  if (!isTableauOf(lines, outline)) {
    const [count, wanted] = [lines.length, outline.tableau.length];
    const areColumns = !rows && count !== wanted && lines.some(({ label }) => label?.kind === 'column');
    return fail({
      ...(areColumns ? { code: 'column-count', count, wanted } : { code: 'game-under-way', game }),
      ...spanOf(given),
    });
  }
  const unclosed = lines.find(({ text }) => text.split(/[<([]/u).length !== text.split(/[>)\]]/u).length);
  if (unclosed) return fail({ code: 'unclosed-mark', line: unclosed.line });
  const hides = outline.tableau.some(({ mostFaceDown }) => mostFaceDown > 0);
  const isFaceDown = marksIn(lines, hides && !rows);
  const listed = (card: PlacedCard): ListedCard => ({
    card: card.card,
    line: card.line,
    isFaceDown: isFaceDown(card),
  });
  if (rows) return ok(lines.flatMap(placesOn).map((card) => (card ? [listed(card)] : [])));
  const columns = lines.map(({ cards }) => cards.map(listed));
  const showsHidden = columns.flat().some((each) => each.isFaceDown === true || each.card === null);
  return hides && !showsHidden && !namesSide ? fail({ code: 'game-under-way', game }) : ok(columns);
}

/** Signs come first. Letter case and bars count only in columns that can have face-down cards. */
function marksIn(lines: readonly BoardLine[], canHide: boolean): (card: PlacedCard) => boolean {
  const all = lines.flatMap(({ cards }) => cards);
  const setsApart = (cards: readonly PlacedCard[], test: (card: PlacedCard) => boolean): boolean =>
    cards.some(test) && !cards.every(test);
  if (setsApart(all, ({ isMarked }) => isMarked)) return ({ isMarked }) => isMarked;
  if (!canHide) return () => false;
  if (
    setsApart(
      all.filter(({ card }) => card !== null),
      hasLowerCaseSuit,
    )
  )
    return hasLowerCaseSuit;
  const barred = lines.map(({ cards }) => cards.filter((card, at) => at > 0 && followsBar(card)));
  if (barred.some(({ length }) => length > 1)) return () => false;
  const hidden = new Set(
    lines.flatMap(({ cards }, at) => cards.slice(0, Math.max(0, cards.indexOf(barred[at]![0]!)))),
  );
  return (card) => hidden.has(card);
}
