// Moves as one person tells them to another who sees the table.
import type { Card } from '../cards/card.ts';
import type { Game } from '../engine/game.ts';
import { playLine } from '../engine/line.ts';
import { DRAW, type Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { Language } from '../engine/words.ts';
import type { DeedWords, Mood } from './deed-words.ts';
import { deedWords as english } from './en/deeds.ts';
import { drawKindOf, partsOf } from './move-parts.ts';
import { deedWords as norwegian } from './nb/deeds.ts';
import { capitalised } from './text.ts';

/** The first of these legal moves as a clause: any turns, and the move that they lead to. */
export function deedOf(
  game: Game,
  position: Position,
  moves: readonly Move[],
  language: Language,
  mood: Mood,
): string {
  const words = (language === 'nb' ? norwegian : english)(mood);
  const move = moves.find((each) => each !== DRAW);
  const turns = move === undefined ? moves.length : moves.indexOf(move);
  if (turns === 0) return cardDeed(game, position, move!, words);
  const kind = drawKindOf(game, position);
  if (kind === 'deal-row') return words.dealRow;
  const piles = game.piles(position).filter((pile) => pile.kind === 'stock' || pile.kind === 'waste');
  const wanted = piles.flatMap(({ cards }) => cards).find(({ card }) => move?.includes(card))?.card;
  const awaited = turns > 1 ? wanted : undefined;
  const turning = turns === 1 && kind === 'turn-over' ? words.turnOver : words.turn(turns, awaited);
  const line = playLine(game, position, moves.slice(0, turns));
  return move === undefined || !line.ok
    ? turning
    : words.andThen(turning, cardDeed(game, line.value.at(-1)!, move, words, awaited));
}

function cardDeed(game: Game, position: Position, move: Move, words: DeedWords, named?: Card): string {
  const { card, from, to, host } = partsOf(game, position, move);
  const name = (each: Card): string => (each === named ? words.nameAgain(each) : words.name(each));
  if (to.kind === 'foundation') return words.goHome(name(card));
  if (to.kind === 'cell') return words.goToCell(name(card));
  if (to.kind === 'discard') return words.remove([name(card)]);
  // In a game of pairs, a card is taken to the waste only to leave with the card there.
  if (to.kind === 'waste' && !game.wantsPartner) return words.goToWaste(name(card));
  if (to.kind !== 'column') return words.remove((host === named ? [host!, card] : [card, host!]).map(name));
  if (from.kind === 'foundation') return words.takeDown(name(card), host && name(host));
  if (host !== undefined) return words.goOnto(name(card), name(host));
  const empty = game.piles(position).filter(({ kind, cards }) => kind === 'column' && cards.length === 0);
  return words.goToEmptyColumn(name(card), empty.length === 1);
}

/** What to do first. Unlike `describeMoves`, it names a card of the stock only where a move of it follows. */
export function instruct(game: Game, position: Position, moves: readonly Move[], language: Language): string {
  return `${capitalised(deedOf(game, position, moves, language, 'order'))}.`;
}
