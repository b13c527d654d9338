import type { Card } from '../cards/card.ts';
import type { Game } from '../engine/game.ts';
import { playLine } from '../engine/line.ts';
import { DRAW, type Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { Language } from '../engine/words.ts';
import { describeProblem } from './describe-problem.ts';
import { moveWords as english } from './en/moves.ts';
import { drawKindOf, partsOf } from './move-parts.ts';
import type { MoveWords } from './move-words.ts';
import { moveWords as norwegian } from './nb/moves.ts';

/** One instruction, and the numbers (from 1) of the moves it stands for. Only turns of the stock share one. */
export interface DescribedMoves {
  readonly first: number;
  readonly last: number;
  readonly text: string;
}

export const moveWordsIn = (language: Language): MoveWords => (language === 'nb' ? norwegian : english);

/** A line of play as instructions for a person. Throws a RangeError if a move is not allowed. */
export function describeMoves(
  game: Game,
  position: Position,
  moves: readonly Move[],
  language: Language = 'en',
): DescribedMoves[] {
  const line = playLine(game, position, moves);
  if (!line.ok) throw new RangeError(describeProblem(line.error, language, [game]));
  const steps: DescribedMoves[] = [];
  let turns = 0;
  for (const [index, move] of moves.entries()) {
    const before = line.value[index]!;
    const last = index + 1;
    turns = move === DRAW && drawKindOf(game, before) === 'turn' ? turns + 1 : 0;
    if (turns > 1) steps.pop();
    const text =
      turns === 0
        ? moveText(game, before, move, language)
        : moveWordsIn(language).turn(turns, turnedUp(game, line.value[last]!));
    steps.push({ first: last - Math.max(0, turns - 1), last, text });
  }
  return steps;
}

function turnedUp(game: Game, position: Position): Card {
  const piles = game.piles(position);
  return piles
    .find(({ kind, cards }) => (kind === 'hand' || kind === 'waste') && cards.length > 0)!
    .cards.at(-1)!.card;
}

/** One legal move in full. It names no card that the move has yet to show. */
export function moveText(game: Game, position: Position, move: Move, language: Language): string {
  const words = moveWordsIn(language);
  if (move === DRAW) return words.draws[drawKindOf(game, position)];
  const parts = partsOf(game, position, move);
  const { card, from, to, host } = parts;
  if (to.kind === 'column') return words.goToColumn(parts, to.number);
  if (to.kind === 'foundation') return words.goHome(card, from);
  if (to.kind === 'cell') return words.goToCell(card, from);
  // In a game of pairs, a card is taken to the waste only to leave with the card there.
  if (to.kind === 'waste' && !game.wantsPartner) return words.goToWaste(card);
  return words.remove(to.kind === 'discard' ? [card] : [card, host!]);
}
