// Makes a proposal lead on, however little of it is followed.
import type { PlayOptions } from '../../../advice/advice.ts';
import { leadingOn } from '../../../advice/leading-on.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import { legalMoves } from '../legality.ts';
import { playLegal } from '../play.ts';
import { hasSeenStock, type KlondikePosition } from '../position.ts';
import { viewOf } from '../view.ts';
import { keepsWin } from './known-lines.ts';
import { isForGood } from './plan.ts';
import { type Proposal, propose } from './proposal.ts';
import { type Thinking, thinkingOn } from './thinking.ts';

/**
 * Turning alone cannot make the blind choice circle: within a pass the stock falls into groups that stay, and from
 * then on the plans and their worth are the same at every turn, while the chosen one comes nearer. So only the
 * solver's lines, and lines that open with a move that can be taken back, have to be walked through.
 */
export function* onwardLine(
  { imagined, network }: Thinking,
  { options: [best], isSolved }: Proposal,
  asked: PlayOptions,
): Generator<unknown, Move[]> {
  const line = best!.moves;
  if (!isSolved && opensForGood(imagined, line)) return line;
  const proposeAt = (position: KlondikePosition, wantsOthers: boolean): Generator<unknown, Proposal> =>
    propose(thinkingOn(viewOf(position), network, { ...asked, wantsOthers, wantsChance: false }));

  return yield* leadingOn(imagined, {
    keyOf: ({ columns, foundations, waste }) => JSON.stringify([columns, foundations, waste.length]),
    legalMoves,
    play: playLegal,
    isProgress,
    *propose(position) {
      return position === imagined ? line : ((yield* proposeAt(position, false)).options[0]?.moves ?? []);
    },
    *settleFor(position, moves) {
      const { options, prospect } = yield* proposeAt(position, true);
      const proposed = options.find((option) => moves.includes(option.moves[0]!));
      if (proposed !== undefined || prospect !== 'proven-win') return proposed?.moves;
      for (const move of moves) if (yield* keepsWin(position, [move])) return [move];
      return undefined;
    },
  });
}

function opensForGood(position: KlondikePosition, [move, ...rest]: readonly Move[]): boolean {
  if (move === undefined) return false;
  return isProgress(position, move) || (move === DRAW && opensForGood(playLegal(position, move), rest));
}

function isProgress(position: KlondikePosition, move: Move): boolean {
  if (move === DRAW) return position.rules.passes !== 'unlimited' || !hasSeenStock(position);
  return isForGood(position, move) || playLegal(position, move).mostHome > position.mostHome;
}
