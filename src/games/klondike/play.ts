import { type Card, suitOf } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { type CardMove, DRAW, type IllegalMove, type Move, movedCard, targetOf } from '../move.ts';
import { whyIllegal } from './legality.ts';
import { cardsHome, type Column, type KlondikePosition, placeOf } from './position.ts';
import { scoreAfter } from './score.ts';

export function play(position: KlondikePosition, move: Move): Result<KlondikePosition, IllegalMove> {
  const broken = whyIllegal(position, move);
  return broken === undefined ? ok(playLegal(position, move)) : fail(broken);
}

/** Plays a move that is already known to be legal. */
export function playLegal(position: KlondikePosition, move: Move): KlondikePosition {
  return move === DRAW ? draw(position) : moveCard(position, move);
}

function draw(position: KlondikePosition): KlondikePosition {
  const { stock, waste, rules, pass } = position;
  if (stock.length === 0) {
    return { ...position, stock: waste, waste: [], pass: pass + 1, score: scoreAfter(position, DRAW) };
  }
  return { ...position, stock: stock.slice(rules.draw), waste: waste.concat(stock.slice(0, rules.draw)) };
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
  else foundations = { ...foundations, [suit]: foundations[suit] - 1 };

  const target = targetOf(move);
  if (target === 'f') foundations = { ...foundations, [suit]: foundations[suit] + 1 };
  else {
    const { faceDown, faceUp } = columns[target - 1]!;
    columns[target - 1] = { faceDown, faceUp: faceUp.concat(lifted) };
  }
  const mostHome = Math.max(position.mostHome, cardsHome({ foundations }));
  return { ...position, columns, foundations, waste, score: scoreAfter(position, move), mostHome };
}

/** What is left when the face-up cards from `index` on are lifted; an uncovered card is turned at once. */
function cutAt({ faceDown, faceUp }: Column, index: number): Column {
  if (index > 0) return { faceDown, faceUp: faceUp.slice(0, index) };
  return { faceDown: faceDown.slice(0, -1), faceUp: faceDown.slice(-1) };
}
