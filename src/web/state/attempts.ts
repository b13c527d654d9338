import { makeLink } from '../../formats/link.ts';
import type { Start } from '../../games/line.ts';
import type { Rules } from '../../games/registry.ts';
import { Session } from '../../session/session.ts';
import { gamesWithLink } from './storage.ts';

/** The readable attempts at one deal, the latest first. */
export async function attemptsAt(start: Start, rules: Rules): Promise<Session[]> {
  const stored = await gamesWithLink(makeLink(start, rules));
  return stored.map(({ record }) => Session.resume(record)).flatMap((game) => (game.ok ? [game.value] : []));
}

export async function isSolved(start: Start, rules: Rules): Promise<boolean> {
  return (await attemptsAt(start, rules)).some(({ won }) => won);
}
