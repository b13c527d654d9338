import { ok } from '../../cards/result.ts';
import { announceMove } from '../../wording/speech.ts';
import { session } from '../core/current.ts';
import { language } from '../core/words.ts';
import { meaningOfTap } from '../table/actions.ts';
import { foresee } from '../table/head-start.ts';

/** After the deal, and before most people have chosen a move. */
const AFTER_MS = 900;

/** Code is slow the first time it runs, so a move is worked out, and thrown away, before the player makes one. */
export function rehearseMove(): void {
  setTimeout(() => {
    const now = session.peek();
    const { game, position } = now;
    const [move] = game.legalMoves(position);
    if (move === undefined) return;
    for (const pile of game.piles(position)) meaningOfTap(pile, pile.cards.length - 1);
    foresee(ok(move));
    now.play(move);
    announceMove(game, position, move, undefined, language.peek());
  }, AFTER_MS);
}
