// A deal that is left untouched is not stored, so the stored games alone cannot tell which rules were last chosen.
import type { Rules } from '../../engine/position.ts';
import { rulesQuery } from '../../formats/link.ts';
import { rulesIn } from '../../session/summary.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { ownGame } from './opening.ts';

/** A daily deal's rules are not the player's choice, and are passed over. */
export function rememberOwnRules(): void {
  const own = ownGame.peek()?.record;
  if (own === undefined || own.origin?.kind === 'daily') return;
  changeSettings({ lastRules: { ...settings.peek().lastRules, [own.rules.game]: rulesQuery(own.rules) } });
}

export function lastRulesOf(game: string): Rules | undefined {
  const own = ownGame.peek()?.record.rules;
  if (own?.game === game) return own;
  const query = settings.peek().lastRules[game];
  const rules = query === undefined ? undefined : rulesIn(query);
  return rules?.game === game ? rules : undefined;
}
