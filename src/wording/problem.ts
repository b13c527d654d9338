import type { BuildingRefusal } from '../engine/building.ts';
import type { IllegalLine } from '../engine/line.ts';
import type { CommonRefusal, NeedsUnknownCard } from '../engine/move.ts';
import type { LayoutProblem } from '../engine/position-problem.ts';
import type { Language } from '../engine/words.ts';
import type { DealProblem, OtherGame } from '../formats/deal-problem.ts';
import type { LinkProblem } from '../formats/link.ts';
import type { MoveProblem, TooManyMoves } from '../formats/moves.ts';
import type { NoSuchFormat, WritingProblem } from '../formats/writer.ts';
import { bookOf } from '../games/books.ts';
import type { RecordProblem } from '../session/record.ts';

/** What can go wrong with a move, a deck, a link or a saved game, in more than one game. */
export type CommonProblem =
  | CommonRefusal
  | NeedsUnknownCard
  | BuildingRefusal
  | LayoutProblem
  | IllegalLine
  | MoveProblem
  | TooManyMoves
  | Extract<DealProblem, { code: 'not-a-deck' }>
  | LinkProblem
  | RecordProblem;

/** What only a reader or a writer of texts can find. */
export type ReadingProblem =
  Exclude<DealProblem, { code: CommonProblem['code'] }> | NoSuchFormat | WritingProblem;

/** The name of a game inside a sentence. */
export function gameName(
  { game, shownRules = {} }: Pick<OtherGame, 'game' | 'shownRules'>,
  language: Language,
): string {
  const names = bookOf({ game }).names[language];
  return names.inSentence?.(shownRules) ?? names.game;
}

/** The doubled cards, each with its lines where those are known. */
export function doubledCards(
  problem: Extract<CommonProblem, { code: 'not-a-deck' }>,
  onLines: (lines: readonly number[]) => string,
): string[] {
  return problem.doubled.map((card) => {
    const lines = 'doubledOn' in problem ? problem.doubledOn?.[card] : undefined;
    return lines === undefined ? card : `${card} (${onLines(lines)})`;
  });
}
