// Every legal move's chance of winning, for the position on show.
import { computed, effect, signal } from '@preact/signals';
import type { RankedMove } from '../../../advice/ranking.ts';
import type { Position } from '../../../engine/position.ts';
import { game, isViewUnsure, markAssisted, position, preview } from '../../core/current.ts';
import { openDialog } from '../../core/dialog.ts';
import { can } from '../../core/permission.ts';
import { playStyle } from '../../core/play-style.ts';
import { rankingOn } from '../../workers/adviser.ts';

export interface Ranking {
  /** The best first. There are none if it has failed. */
  readonly moves: readonly RankedMove[];
  readonly stage: 'rough' | 'done' | 'failed';
}

/** In a game the figures are help, so they must be asked for each time that the list is opened. */
export const wantsChances = signal(false);

/** A new object for each position and style, which tells their figures from stale ones. */
const question = computed(() => {
  const asked =
    preview.value ?? (wantsChances.value && can('hint') && !isViewUnsure.value ? position.value : undefined);
  return asked && { position: asked, style: playStyle.value };
});
type Question = NonNullable<typeof question.value>;

const found = signal<(Ranking & { readonly question: Question }) | undefined>(undefined);

/** There is none until the first figures have come. */
export const ranking = computed((): Ranking | undefined =>
  found.value?.question === question.value ? found.value : undefined,
);

export const shownPosition = computed((): Position => preview.value ?? position.value);

export function watchRanking(): void {
  openDialog.subscribe(() => (wantsChances.value = false));
  effect(() => {
    const asked = question.value;
    if (asked === undefined) return undefined;
    const stop = new AbortController();
    // In a later task, once the hints have dropped their question about the last position.
    const timer = setTimeout(() => void rank(asked, stop.signal));
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  });
}

async function rank(asked: Question, stop: AbortSignal): Promise<void> {
  const show = (moves: RankedMove[], stage: Ranking['stage']): void => {
    if (stop.aborted) return;
    found.value = { question: asked, moves, stage };
    if (moves.length > 0 && wantsChances.value) markAssisted();
  };
  const seen = { view: game.value.viewOf(asked.position), style: asked.style };
  const answer = await rankingOn(seen, stop, (soFar) => show(soFar, 'rough'));
  if (answer === 'failed') show([], 'failed');
  else if (answer !== 'dropped') show(answer, 'done');
  // A question about the hint has come in between.
  else if (!stop.aborted) await rank(asked, stop);
}
