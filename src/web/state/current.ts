import { computed, signal } from '@preact/signals';
import { gameOf, type Position } from '../../games/registry.ts';
import type { Session } from '../../session/session.ts';
import { enterStake } from './balance.ts';
import { saveGame } from './storage.ts';

/** Carries the record after each move, undo and redo. */
export const otherTabs = new BroadcastChannel('sjuerkabal.moves');

const onTable = signal<Session | undefined>(undefined);

/** The game on the table. Nothing is drawn until there is one. */
export const session = computed(() => {
  if (onTable.value === undefined) throw new Error('No game has been opened yet');
  return onTable.value;
});

// These change less often than the session, which changes with every tick of the clock.
export const gameId = computed(() => session.value.record.id);
export const position = computed(() => session.value.position);
export const game = computed(() => gameOf(position.value.rules));

/** A position that the table shows instead of the game's own, and that cannot be played on. */
export const preview = signal<Position | undefined>(undefined);
export const piles = computed(() => game.value.piles(preview.value ?? position.value));

export function setSession(next: Session, { save = true } = {}): void {
  const before = onTable.value?.record;
  onTable.value = next;
  if (!save) return;
  void saveGame(next, enterStake(next));
  if (before?.id === next.record.id && before.played !== next.record.played)
    otherTabs.postMessage(next.record);
}

/** Help that comes after a win takes nothing from it. */
export function markAssisted(): void {
  if (!session.value.won && !session.value.record.assisted) setSession(session.value.withHelp());
}
