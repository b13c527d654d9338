import { type Card, type Suit, suitOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { type CardMove, DRAW, type Move, movedCard, targetOf } from '../../engine/move.ts';
import type { Refusal } from './codes.ts';
import { whyIllegal } from './legality.ts';
import { cardsHome, type Column, type KlondikePosition, placeOf } from './position.ts';
import { scoreAfter } from './score.ts';

export function play(position: KlondikePosition, move: Move): Result<KlondikePosition, Refusal> {
  const broken = whyIllegal(position, move);
  return broken === undefined ? ok(playLegal(position, move)) : fail(broken);
}

/** Plays a move that is already known to be legal. */
export function playLegal(position: KlondikePosition, move: Move): KlondikePosition {
  return move === DRAW ? draw(position) : moveCard(position, move);
}

// Positions are written out field by field: spreading them took a third of the time of an easy solve.
function draw(position: KlondikePosition): KlondikePosition {
  const { rules, columns, foundations, mostHome } = position;
  const turnsOver = position.stock.length === 0;
  const stock = turnsOver ? position.waste : position.stock.slice(rules.draw);
  const waste = turnsOver ? [] : [...position.waste, ...position.stock.slice(0, rules.draw)];
  const pass = position.pass + (turnsOver ? 1 : 0);
  return { rules, columns, foundations, stock, waste, pass, score: scoreAfter(position, DRAW), mostHome };
}

function moveCard(position: KlondikePosition, move: CardMove): KlondikePosition {
  const card = movedCard(move);
  const suit = suitOf(card);
  const place = placeOf(position, card);
  const columns = [...position.columns];
  let { foundations, waste } = position;
  let lifted: readonly Card[] = [card];

  if (place.pile === 'column') {
    lifted = columns[place.column]!.faceUp.slice(place.index);
    columns[place.column] = cutAt(columns[place.column]!, place.index);
  } else if (place.pile === 'waste') waste = waste.slice(0, -1);
  else foundations = raised(foundations, suit, -1);

  const target = targetOf(move);
  if (target === 'f') foundations = raised(foundations, suit, 1);
  else {
    const { faceDown, faceUp } = columns[target - 1]!;
    columns[target - 1] = { faceDown, faceUp: faceUp.concat(lifted) };
  }
  const mostHome = Math.max(position.mostHome, cardsHome({ foundations }));
  const { rules, stock, pass } = position;
  return { rules, columns, foundations, stock, waste, pass, score: scoreAfter(position, move), mostHome };
}

function raised({ C, D, H, S }: Record<Suit, number>, suit: Suit, by: number): Record<Suit, number> {
  const foundations = { C, D, H, S };
  foundations[suit] += by;
  return foundations;
}

/** What is left when the face-up cards from `index` on are lifted; an uncovered card is turned at once. */
function cutAt({ faceDown, faceUp }: Column, index: number): Column {
  if (index > 0) return { faceDown, faceUp: faceUp.slice(0, index) };
  return { faceDown: faceDown.slice(0, -1), faceUp: faceDown.slice(-1) };
}
