// What the dock under a game from another table shows. The rest of the feature is fetched when it is needed.
import { computed, signal } from '@preact/signals';
import type { Move } from '../../../engine/move.ts';
import type { Position } from '../../../engine/position.ts';
import { gameId, namedCards } from '../../core/current.ts';
import { remember, remembered } from '../../storage/tab.ts';

/** The answer, or large steps to follow: by a player who can undo, or by one who cannot. */
export type Guide = NonNullable<ReturnType<typeof remembered>['guide']>;

const chosen = signal<{ readonly gameId: string; readonly guide: Guide | undefined } | undefined>(undefined);

export const guide = computed(() => (chosen.value?.gameId === gameId.value ? chosen.value.guide : undefined));
export const isFollowing = computed(() => guide.value !== undefined && guide.value !== 'answer');

/** The step that the table points at. */
export const stepShown = signal<{ readonly position: Position; readonly moves: readonly Move[] } | undefined>(
  undefined,
);

export function showGuide(wanted: Guide | undefined): void {
  chosen.value = { gameId: gameId.value, guide: wanted };
  remember({ guide: wanted });
}

export function stopFollowing(): void {
  if (isFollowing.value) showGuide(namedCards.value ? 'answer' : undefined);
}

export function keepGuideThroughReload(): void {
  showGuide(remembered().guide);
}
