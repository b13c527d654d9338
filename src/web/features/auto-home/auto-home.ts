import { game, position } from '../../core/current.ts';
import { can } from '../../core/permission.ts';
import { afterPlayersMove, commit, playLater } from '../../core/play.ts';
import { settings } from '../../storage/settings.ts';
import { solutionHere } from '../hint/solution.ts';

const PAUSE_MS = 220;

export function sendSafeCardsHome(): void {
  // A card that was just taken down must not jump straight back.
  afterPlayersMove(({ tookCardDown }) => {
    if (!tookCardDown) playLater(sendNext, PAUSE_MS);
  });
}

function sendNext(): void {
  // A solution sends its cards up in its own order.
  const isWanted = settings.value.autoHome && can('move') && solutionHere.value === undefined;
  const move = isWanted ? game.value.safeMove?.(position.value) : undefined;
  if (move !== undefined && commit(move, 'table')) playLater(sendNext, PAUSE_MS);
}
