import { ACE, type Card, KING, rankOf } from '../../../cards/card.ts';
import { movedCard } from '../../../engine/move.ts';
import type { Reason } from '../codes.ts';
import { fitsOn } from '../legality.ts';
import { playLegal } from '../play.ts';
import type { KlondikePosition } from '../position.ts';
import { wasteTopShiftsNothing } from '../safe.ts';
import { unseenCards, viewOf } from '../view.ts';
import {
  columnWithoutKing,
  goesHome,
  isWorthKeepingDown,
  roomForKing,
  turningMoves,
  wastePlays,
} from './observations.ts';

/** Why to turn once, to cards that have not been seen. It holds for this turn alone. */
export function reasonToTurn(position: KlondikePosition, isBest: boolean): Reason {
  if (!isBest) return { code: 'turn-on' };
  const [turning] = turningMoves(position);
  if (turning !== undefined) return { code: 'look-first', card: movedCard(turning) };
  if (waitsForAnotherKing(position)) return { code: 'king-can-wait', card: position.waste.at(-1)! };
  if (wastePlays(position).length > 0) return reasonToLeave(position);
  return temptationIn(position) ?? hopeIn(position);
}

/** The king on the waste could have a column, and there is another yet to be seen. */
function waitsForAnotherKing(position: KlondikePosition): boolean {
  const card = position.waste.at(-1);
  if (card === undefined || rankOf(card) !== KING) return false;
  const plays = [...wastePlays(position), ...roomForKing(position).map((line) => line.at(-1)!)];
  return (
    plays.some((move) => movedCard(move) === card && !goesHome(move)) &&
    unseenCards(viewOf(position)).some((other) => rankOf(other) === KING)
  );
}

/** Why to pass over the waste's top card, although it can be played. */
function reasonToLeave(position: KlondikePosition): Reason {
  const [plays, card] = [wastePlays(position), position.waste.at(-1)!];
  const opensAMove = plays.some((move) => turningMoves(playLegal(position, move)).length > 0);
  if (!opensAMove && !plays.some((move) => goesHome(move))) return { code: 'no-help-yet', card };
  if (everyCardComesAgain(position)) return { code: 'comes-again', card };
  return { code: wasteTopShiftsNothing(position) ? 'leave-card' : 'would-shift', card };
}

function everyCardComesAgain({ rules }: KlondikePosition): boolean {
  return rules.draw === 1 && rules.passes === 'unlimited';
}

/** A card that may come, and would help at once. With none in view, the turns are not all given one reason. */
function hopeIn(position: KlondikePosition): Reason {
  const { columns, stock, waste, rules } = position;
  const unseen = unseenCards(viewOf(position));
  const wouldTake = (base: Card, cards: readonly Card[]): boolean =>
    cards.some((host) => fitsOn(base, host) && columns.some(({ faceUp }) => fitsOn(host, faceUp.at(-1))));
  // There is no need to hope for a card whose like has been passed, and is sure to come again.
  const passed = everyCardComesAgain(position) ? waste : [];
  const [blocked] = columns
    .filter(
      ({ faceDown, faceUp: [base] }) =>
        faceDown.length > 0 && wouldTake(base!, unseen) && !wouldTake(base!, passed),
    )
    .toSorted((one, other) => other.faceDown.length - one.faceDown.length);
  if (blocked !== undefined) return { code: 'hopes-for-host', card: blocked.faceUp[0]! };
  const reasons: Reason[] = [{ code: 'nothing-turns' }, { code: 'turn-on' }];
  if (unseen.some((card) => rankOf(card) === ACE)) reasons.push({ code: 'hopes-for-ace' });
  return reasons[Math.floor(stock.length / rules.draw) % reasons.length]!;
}

/** A move on the table that the player may wonder about. */
function temptationIn(position: KlondikePosition): Reason | undefined {
  const column = columnWithoutKing(position);
  if (column !== undefined)
    return { code: 'no-king-ready', column, card: position.columns[column - 1]!.faceUp[0]! };
  const tops = position.columns.flatMap(({ faceUp }) => faceUp.slice(-1));
  const kept = tops.find((card) => isWorthKeepingDown(position, card));
  return kept && { code: 'keep-down', card: kept };
}
