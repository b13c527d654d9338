import { rankOf } from '../../cards/card.ts';
import { cardMove, DRAW, type Move } from '../../engine/move.ts';
import { fitsFoundation, fitsOn, whyIllegal } from './legality.ts';
import { playLegal } from './play.ts';
import { hasSeenStock, isWon, type KlondikePosition } from './position.ts';

interface Finish {
  readonly moves: Move[];
  readonly score: number;
}

/** The rest of a game with nothing left to find out, if plain play wins it. */
export function finish(position: KlondikePosition): Move[] | undefined {
  const { rules, columns } = position;
  if (isWon(position) || columns.some(({ faceDown }) => faceDown.length > 0)) return undefined;
  // Any other stock can decide the game by its order, which an offer would give away.
  const orderIsIrrelevant = rules.draw === 1 && rules.passes === 'unlimited';
  if (!orderIsIrrelevant && !hasSeenStock(position)) return undefined;
  return [playOut(position, false), playOut(position, true)]
    .filter((won) => won !== undefined)
    .toSorted((one, other) => other.score - one.score || one.moves.length - other.moves.length)[0]?.moves;
}

function playOut(first: KlondikePosition, buildsOnColumns: boolean): Finish | undefined {
  const moves: Move[] = [];
  let position = first;
  let lastUsefulPass = first.pass;
  while (!isWon(position)) {
    const move = lowestHome(position) ?? (buildsOnColumns ? wasteToColumn(position) : undefined) ?? DRAW;
    if (move !== DRAW) lastUsefulPass = position.pass;
    else if (position.pass > lastUsefulPass + 1 || whyIllegal(position, DRAW)) return undefined;
    moves.push(move);
    position = playLegal(position, move);
  }
  return { moves, score: position.score };
}

function lowestHome(position: KlondikePosition): Move | undefined {
  const [card] = [position.waste.at(-1), ...position.columns.map(({ faceUp }) => faceUp.at(-1))]
    .filter((top) => top !== undefined)
    .filter((top) => fitsFoundation(position, top))
    .toSorted((one, other) => rankOf(one) - rankOf(other));
  return card && cardMove(card, 'f');
}

function wasteToColumn({ waste, columns }: KlondikePosition): Move | undefined {
  const card = waste.at(-1);
  if (card === undefined) return undefined;
  const column = columns.findIndex(({ faceUp }) => fitsOn(card, faceUp.at(-1)));
  return column < 0 ? undefined : cardMove(card, column + 1);
}
