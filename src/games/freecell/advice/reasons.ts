// What a move is good for, read from the moves that follow it.
import { ACE, type Card, KING, rankOf, suitOf } from '../../../cards/card.ts';
import { isNeedlessBelow, whyNotHome } from '../../../engine/building.ts';
import { type CardMove, movedCard, targetText } from '../../../engine/move.ts';
import type { Reason } from '../codes.ts';
import { finish } from '../finish.ts';
import { playLegal, whyIllegal } from '../play.ts';
import type { FreeCellPosition } from '../position.ts';
import { goesHome } from './progress.ts';

/** A move is said to be for one of so many moves that follow it. */
const MOVES_AHEAD = 10;

interface Scene {
  readonly before: FreeCellPosition;
  readonly after: FreeCellPosition;
  readonly card: Card;
  /** The column that the card leaves, from 0, or -1 for a cell. */
  readonly from: number;
  /** What stays behind in that column. */
  readonly left: readonly Card[];
  readonly soon: readonly CardMove[];
  readonly later: readonly CardMove[];
}

export function reasonFor(
  before: FreeCellPosition,
  move: CardMove,
  later: readonly CardMove[],
): Reason | undefined {
  const [card, after] = [movedCard(move), playLegal(before, move)];
  const from = before.columns.findIndex((cards) => cards.includes(card));
  const scene = {
    before,
    after,
    card,
    from,
    left: after.columns[from] ?? [],
    soon: later.slice(0, MOVES_AHEAD),
    later,
  };
  if (goesHome(move)) return whyHome(scene);
  return riserBared(scene) ?? hostMade(scene) ?? roomMade(scene) ?? cardReached(scene);
}

function whyHome(scene: Scene): Reason {
  const { before, card, left, soon } = scene;
  if (rankOf(card) === ACE) return { code: 'starts-foundation', card };
  if (rankOf(card) === KING) return { code: 'ends-foundation', card };
  const next = soon[0] && movedCard(soon[0]);
  if (next && goesHome(soon[0]!) && suitOf(next) === suitOf(card)) return { code: 'lets-follow', card, next };
  // Room is of no use once all the rest can go straight up.
  const use = finish(before) ? undefined : (hostMade(scene) ?? roomMade(scene));
  const uncovers = next !== undefined && next === left.at(-1);
  const plain = isNeedlessBelow(before.foundations, card, false) ? 'safe-home' : 'brings-home';
  return use ?? (uncovers ? { code: 'frees-card', card: next } : { code: plain, card });
}

function riserBared({ after, left, soon }: Scene): Reason | undefined {
  const bared = left.at(-1);
  const rises = bared && soon.includes(`${bared}-f`) && !whyNotHome(after.foundations, bared);
  return rises ? { code: 'bares-riser', card: bared } : undefined;
}

/** The next move lays a card on the one that is bared, or on this one now that it is out of its cell. */
function hostMade({ after, card, from, left, soon: [next] }: Scene): Reason | undefined {
  const host = next && after.columns[Number(targetText(next)) - 1]?.at(-1);
  const isNew = host !== undefined && host === (from < 0 ? card : left.at(-1));
  return isNew ? { code: 'makes-host', card: host, next: movedCard(next!) } : undefined;
}

function roomMade({ before, after, from, soon: [next] }: Scene): Reason | undefined {
  const gainsColumn = emptyColumnsIn(after) > emptyColumnsIn(before);
  if (from >= 0 && !gainsColumn) return undefined;
  if (next && whyIllegal(before, next)?.code === 'run-too-long')
    return { code: 'clears-way', card: movedCard(next) };
  return from < 0 ? { code: 'frees-cell' } : { code: 'empties-column', column: from + 1 };
}

/** The card to dig for is the deepest that goes home, or else that moves, so that one dig keeps one aim. */
function cardReached(scene: Scene): Reason | undefined {
  const { left, soon } = scene;
  const riser = left.find((each) => soon.includes(`${each}-f`));
  const wanted = riser ?? left.find((each) => soon.some((move) => movedCard(move) === each));
  if (wanted === undefined) return undefined;
  if (wanted !== left.at(-1)) return { code: 'digs-for', card: wanted };
  return (riser ? undefined : whyWanted(scene, wanted)) ?? { code: 'frees-card', card: wanted };
}

/** A bared card is wanted for the card that it goes on. One that is only put aside is in the way of a deeper one. */
function whyWanted({ after, left, later }: Scene, card: Card): Reason | undefined {
  const when = later.findIndex((move) => movedCard(move) === card);
  const { columns } = later.slice(0, when).reduce(playLegal, after);
  const host = columns[Number(targetText(later[when]!)) - 1]?.at(-1);
  if (host) return { code: 'frees-for', card, next: host };
  const aim = later.find((move) => goesHome(move) && left.slice(0, -1).includes(movedCard(move)));
  return aim && { code: 'digs-for', card: movedCard(aim) };
}

function emptyColumnsIn({ columns }: FreeCellPosition): number {
  return columns.filter((cards) => cards.length === 0).length;
}
