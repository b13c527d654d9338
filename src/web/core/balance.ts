// The one Vegas balance that is carried from game to game.
import { computed, signal } from '@preact/signals';
import type { Session } from '../../session/session.ts';
import { type Stake, stakeAt } from '../../session/stake.ts';
import { allStakes } from '../storage/reading.ts';
import { settings } from '../storage/settings.ts';

/** By game. */
export const stakes = signal<ReadonlyMap<string, Stake>>(new Map());

export const balance = computed(() =>
  [...stakes.value.values()].reduce((sum, { points }) => sum + points, 0),
);

/** Only a deal that the player has begun here, and from the start, has a part in it. */
export function carriesBalance({ record }: Session): boolean {
  const isOwnDeal = !record.shared && !record.branched && !record.named && record.start.kind !== 'position';
  return settings.value.carryBalance && record.rules.scoring === 'vegas' && isOwnDeal;
}

/** Only a player who carries a balance pays for reading it. */
export async function loadBalance(): Promise<void> {
  if (settings.peek().carryBalance) stakes.value = await allStakes();
}

/** Brings a game into the balance, unless it is there. What it scores beyond `from` counts. */
export function joinBalance(session: Session, from: number): void {
  const { id } = session.record;
  if (carriesBalance(session) && !stakes.value.has(id))
    enter(stakeAt(session.score, { id, at: Date.now(), ...(from !== 0 && { from }) }));
}

function enter(stake: Stake): void {
  stakes.value = new Map(stakes.value).set(stake.id, stake);
}

/**
 * Follows a change on the table, and gives the stake to store with the game. A deal costs from the moment it is
 * seen. A game from before the balance was begun joins it at its next move, and brings nothing along.
 */
export function stakeAfter(before: Session | undefined, now: Session): Stake | undefined {
  const { id, played } = now.record;
  if (before?.record.id !== id && !now.started) joinBalance(now, 0);
  if (before?.record.id === id && before.record.played !== played) joinBalance(now, before.score);
  const earlier = stakes.value.get(id);
  if (earlier === undefined || !carriesBalance(now)) return earlier;
  const stake = stakeAt(now.score, earlier);
  if (stake.points !== earlier.points) enter(stake);
  return stake;
}
