import { ok, type Result } from '../../cards/result.ts';
import { DRAW, type Move } from '../../engine/move.ts';
import type { Pile } from '../../engine/pile.ts';
import type { Coded } from '../../engine/words.ts';
import { announce } from '../core/announcer.ts';
import { game, position } from '../core/current.ts';
import { clearNotice } from '../core/notice.ts';
import { can } from '../core/permission.ts';
import { attempt } from '../core/play.ts';
import { problemText } from '../core/words.ts';
import { markedMoves } from './cues.ts';
import { markAt, pickedUp, pickedUpIndex, pileOfPickedUp } from './marked-card.ts';
import { refuse } from './motion.ts';

export function turnStock(): boolean {
  return attempt(ok(DRAW));
}

/** The move that a tap on the card at `index` means, if there is a card or a stock to tap. */
export function meaningOfTap(pile: Pile, index: number): Result<Move, Coded> | undefined {
  if (pile.kind === 'stock') return ok(DRAW);
  const tapped = pile.cards[index];
  if (tapped === undefined) return undefined;
  const shown = shownMoveOf(pile, index);
  return shown ? ok(shown) : game.value.tap(position.value, tapped.key);
}

/** What a tap, a click or Enter does to the card at `index`. Tells whether a move was made. */
export function activate(pile: Pile, index: number, play = attempt): boolean {
  const meant = meaningOfTap(pile, index);
  if (meant === undefined) return false;
  if (!meant.ok && game.value.wantsPartner?.(meant.error) && can('move')) {
    return pairUp(pile, index, problemText(meant.error, game.value), play);
  }
  const played = play(meant);
  if (!played && pile.kind !== 'stock') refuse(pile.cards.slice(index).map(({ key }) => key));
  return played;
}

/** The move that the table points at, if this card lies inside its ring. */
function shownMoveOf({ cards }: Pile, index: number): Move | undefined {
  const move = can('move') ? markedMoves.value[0]?.moves[0] : undefined;
  if (move === undefined || move === DRAW) return undefined;
  const { key } = game.value.locate(position.value, move);
  return cards.slice(0, index + 1).some((lying) => lying.key === key) ? move : undefined;
}

/** The first tap picks a card up, and the second names its partner. A card that is no partner is picked up instead. */
function pairUp(pile: Pile, index: number, prompt: string, play: typeof attempt): boolean {
  const source = pileOfPickedUp();
  const first = source?.cards[pickedUpIndex(source)];
  const paired =
    first && source.id !== pile.id ? game.value.drop(position.value, first.key, pile) : undefined;
  if (paired?.ok && paired.value !== DRAW) return play(paired);
  if (paired?.ok === false) attempt(paired);
  else clearNotice();
  pickedUp.value = source?.id === pile.id ? undefined : markAt(pile, index);
  if (pickedUp.value !== undefined) announce(prompt);
  return false;
}

/** Whether the card at `index` can be lifted, wherever it may go after that. */
export function canLift(pile: Pile, index: number): boolean {
  if (pile.kind === 'discard' || (pile.kind === 'spot' && pile.isCovered)) return false;
  const lying = pile.cards[index];
  return lying?.faceUp === true && lying.known && (pile.kind === 'column' || index === pile.cards.length - 1);
}

/** Whether the keyboard has any business there. */
export function isWorthAStop(pile: Pile): boolean {
  return pile.kind !== 'spot' || canLift(pile, 0);
}
