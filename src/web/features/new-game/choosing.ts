// What a choice in New game does. The game that is left stays stored.
import type { Game } from '../../../engine/game.ts';
import type { Grade } from '../../../engine/grades.ts';
import type { Rules } from '../../../engine/position.ts';
import type { Start } from '../../../engine/start.ts';
import { loadGame } from '../../../loading/game.ts';
import type { Beginning, Session } from '../../../session/session.ts';
import { gameId, isLooking, playOn } from '../../core/current.ts';
import { closeDialog } from '../../core/dialog.ts';
import { rememberOwnRules } from '../../core/last-rules.ts';
import { fetchGame } from '../../core/loading.ts';
import { ownChoice, startGame, switchTo } from '../../core/opening.ts';
import { settings } from '../../storage/settings.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { startNewDeal } from './dealing.ts';

function gameAtHand({ game }: Pick<Rules, 'game'>): Game | undefined {
  const own = ownChoice();
  return own.rules.game === game ? own.game : undefined;
}

/** Nothing until its code has come. A failure is told only to a player who chooses that game. */
export function useGame(rules: Pick<Rules, 'game'>): Game | undefined {
  return useLoaded(() => loadGame(rules).catch(() => undefined), [rules.game]) ?? gameAtHand(rules);
}

export function dealKindOf({ grades }: Pick<Game, 'grades'>): Grade | 'random' | 'winnable' {
  const { deals } = settings.value;
  return grades || deals === 'random' ? deals : 'winnable';
}

function leaveFor(rules: Rules, start: (game: Game) => void): void {
  const begin = (game: Game): void => {
    rememberOwnRules();
    start(game);
    rememberOwnRules();
  };
  closeDialog();
  const game = gameAtHand(rules);
  if (game) begin(game);
  else void fetchGame(rules).then((fetched) => fetched && begin(fetched));
}

export function playNewDeal(rules: Rules): void {
  leaveFor(rules, (game) => startNewDeal({ game, rules }));
}

export function playDeal(start: Start, rules: Rules, beginning?: Beginning): void {
  leaveFor(rules, (game) => startGame(game, start, rules, beginning));
}

export function resume(begun: Session): void {
  closeDialog();
  rememberOwnRules();
  if (isLooking.value && begun.record.id === gameId.value) playOn();
  else switchTo(begun);
}
