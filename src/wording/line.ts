import { placeOf } from '../games/klondike/position.ts';
import { playLine } from '../games/line.ts';
import { type CardMove, DRAW, type Move, movedCard, targetOf } from '../games/move.ts';
import type { Position } from '../games/registry.ts';
import { moveWords as english } from './en/moves.ts';
import { describeProblem, type Language } from './language.ts';
import type { MoveWords } from './move-words.ts';
import { moveWords as norwegian } from './nb/moves.ts';

/** One instruction, and the numbers (from 1) of the moves it stands for. Only turns of the stock share one. */
export interface DescribedMoves {
  readonly first: number;
  readonly last: number;
  readonly text: string;
}

/** A line of play as instructions for a person. Throws a RangeError if a move is not allowed. */
export function describeMoves(
  position: Position,
  moves: readonly Move[],
  language: Language = 'en',
): DescribedMoves[] {
  const words = language === 'nb' ? norwegian : english;
  const line = playLine(position, moves);
  if (!line.ok) throw new RangeError(describeProblem(line.error, language));
  const steps: DescribedMoves[] = [];
  let turns = 0;
  for (const [index, move] of moves.entries()) {
    const before = line.value[index]!;
    const last = index + 1;
    turns = move === DRAW && before.stock.length > 0 ? turns + 1 : 0;
    if (turns === 0) {
      const text = move === DRAW ? words.turnWasteOver : cardMoveText(before, move, words);
      steps.push({ first: last, last, text });
    } else {
      if (turns > 1) steps.pop();
      steps.push({ first: last - turns + 1, last, text: words.turn(turns, line.value[last]!.waste.at(-1)!) });
    }
  }
  return steps;
}

function cardMoveText(position: Position, move: CardMove, words: MoveWords): string {
  const card = movedCard(move);
  const column = targetOf(move);
  const place = placeOf(position, card);
  const from = place.pile === 'column' ? place.column + 1 : 'waste';
  if (column === 'f') return words.goHome(card, from);
  return words.goToColumn({
    card,
    carried: place.pile === 'column' ? position.columns[place.column]!.faceUp.length - place.index - 1 : 0,
    from: place.pile === 'foundation' ? 'foundation' : from,
    column,
    host: position.columns[column - 1]!.faceUp.at(-1),
  });
}
