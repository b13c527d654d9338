// Where the cards lie in a small picture of a game. All lengths are in card widths.
import { type Suit, suitOf } from '../../../cards/card.ts';
import type { Game } from '../../../engine/game.ts';
import { isOnTable, lowestShowing, type Pile } from '../../../engine/pile.ts';
import type { Rules } from '../../../engine/position.ts';
import type { Arrangement } from '../../../engine/seating.ts';
import { firstPosition } from '../../../engine/start.ts';
import { ORDINARY_HEIGHT } from '../../art/shape.ts';

const LANE = 1.13;
const FACE_DOWN_STEP = 0.27;
const FACE_UP_STEP = 0.46;
/** The picture's usual width for each unit of height. */
const SHAPE = 1.3;

export interface Piece {
  readonly x: number;
  readonly y: number;
  /** An empty place, a card's back, or the suit of its face. */
  readonly shows: 'place' | 'back' | Suit;
  /** Whether the next card of its column hides all but its top edge. */
  readonly isCovered: boolean;
}

export interface Miniature {
  readonly width: number;
  readonly height: number;
  /** In the order they are drawn. */
  readonly pieces: readonly Piece[];
}

function piecesOf(pile: Pile, arrangement: Arrangement): Piece[] {
  const { lane, down } = arrangement.seatOf(pile, false);
  const x = lane * LANE;
  let y = down * ORDINARY_HEIGHT;
  const cards = pile.cards.slice(lowestShowing(pile));
  if (cards.length === 0) return [{ x, y, shows: 'place', isCovered: false }];
  return cards.map(({ card, faceUp }, index) => {
    const piece: Piece = { x, y, shows: faceUp ? suitOf(card) : 'back', isCovered: index < cards.length - 1 };
    y += faceUp ? FACE_UP_STEP : FACE_DOWN_STEP;
    return piece;
  });
}

function laidOut(piles: readonly Pile[], arrangement: Arrangement): Miniature {
  const pieces = piles.flatMap((pile) => piecesOf(pile, arrangement));
  return {
    width: (arrangement.lanes - 1) * LANE + 1,
    height: Math.max(...pieces.map(({ y }) => y)) + ORDINARY_HEIGHT,
    pieces,
  };
}

/** A fresh deal, in whichever of the game's seatings gives the larger cards. */
export function miniatureOf(game: Game, rules: Rules): Miniature {
  const piles = game.piles(firstPosition(game, { kind: 'deal', number: 1 }, rules)).filter(isOnTable);
  const [upright, sideways] = [laidOut(piles, game.seating.upright), laidOut(piles, game.seating.sideways)];
  const span = ({ width, height }: Miniature): number => Math.max(width, height * SHAPE);
  return span(sideways) < span(upright) ? sideways : upright;
}
