import type { Rules } from '../../engine/position.ts';
import type { Start } from '../../engine/start.ts';
import { makeLink } from '../../formats/link.ts';
import type { Session } from '../../session/session.ts';
import { gamesWithLink } from '../storage/reading.ts';

/** The player's own attempts at one deal, the latest first. */
export async function attemptsAt(start: Start, rules: Rules): Promise<Session[]> {
  return (await gamesWithLink(makeLink(start, rules))).filter(({ record }) => !record.shared);
}

export async function isSolved(start: Start, rules: Rules): Promise<boolean> {
  return (await attemptsAt(start, rules)).some(({ isWinCertain }) => isWinCertain);
}
