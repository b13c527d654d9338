import { computed, signal } from '@preact/signals';
import type { Session } from '../../session/session.ts';
import { allStakes, clearStakes } from '../storage/reading.ts';
import { settings } from './settings.ts';

/** Points by game. A game only ever replaces its own entry, so nothing can be counted twice. */
const stakes = signal<ReadonlyMap<string, number>>(new Map());

export function carriesBalance(session: Session): boolean {
  return (
    settings.value.carryBalance &&
    session.record.rules.scoring === 'vegas' &&
    !session.record.shared &&
    !session.record.branched
  );
}

export async function loadBalance(): Promise<void> {
  const stored = (await allStakes()).filter(({ points }) => Number.isFinite(points));
  stakes.value = new Map([...stored.map(({ id, points }) => [id, points] as const), ...stakes.value]);
}

/** Only a player who carries a balance pays for reading it. */
export function loadBalanceWhenCarried(): void {
  computed(() => settings.value.carryBalance).subscribe((isCarried) => isCarried && void loadBalance());
}

/** Only a move brings a game into the balance, so that looking at an old one costs nothing. */
const playedOn = new Set<string>();

/** Enters a game's score in the balance, and gives it. */
export function enterStake(session: Session, hasMoved: boolean): number | undefined {
  if (hasMoved) playedOn.add(session.record.id);
  if (!carriesBalance(session) || !playedOn.has(session.record.id)) return undefined;
  const { record, score } = session;
  if (stakes.value.get(record.id) !== score) stakes.value = new Map(stakes.value).set(record.id, score);
  return score;
}

/** The carried balance, with the game on the table as it stands now. */
export function balanceWith(session: Session): number {
  let balance = carriesBalance(session) ? session.score : 0;
  for (const [id, points] of stakes.value) if (id !== session.record.id) balance += points;
  return balance;
}

export function resetBalance(): void {
  stakes.value = new Map();
  playedOn.clear();
  void clearStakes();
}
