import { ok } from '../../cards/result.ts';
import type { Pile } from '../../games/game.ts';
import { DRAW } from '../../games/move.ts';
import { game, position } from '../state/current.ts';
import { attempt } from '../state/play.ts';
import { refuse } from './motion.ts';

export function turnStock(): boolean {
  return attempt(ok(DRAW));
}

/** What a tap, a click or Enter does to the card at `index`. Tells whether a move was made. */
export function activate(pile: Pile, index: number): boolean {
  if (pile.kind === 'stock') return turnStock();
  const tapped = pile.cards[index];
  if (tapped === undefined) return false;
  const played = attempt(game.value.tap(position.value, tapped.card));
  if (!played) refuse(pile.cards.slice(index).map(({ card }) => card));
  return played;
}

/** Whether the card at `index` can be lifted, wherever it may go after that. */
export function canLift(pile: Pile, index: number): boolean {
  return pile.cards[index]?.faceUp === true && (pile.kind === 'column' || index === pile.cards.length - 1);
}
