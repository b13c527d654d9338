import { computed, signal } from '@preact/signals';
import type { Mistake } from '../../advice/findings.ts';
import { viewOf } from '../../games/klondike/view.ts';
import type { Move } from '../../games/move.ts';
import type { Position } from '../../games/registry.ts';
import { Thinker } from '../thinking/thinker.ts';
import { markAssisted, session } from './current.ts';
import { settings } from './settings.ts';

export interface Remark {
  readonly mistake: Mistake;
  readonly before: Position;
  readonly after: Position;
  /** The moves that stood before it. */
  readonly played: number;
}

/** It is only ever sent views, so no hidden card reaches its thread. */
const coach = new Thinker();
const latest = signal<Remark | undefined>(undefined);
let queue = Promise.resolve();

const stands = ({ after, played }: Omit<Remark, 'mistake'>): boolean =>
  session.value.positions[played + 1] === after;

export const remark = computed(() =>
  latest.value && stands(latest.value) && !session.value.won ? latest.value : undefined,
);

export function dismissRemark(): void {
  latest.value = undefined;
}

/** For the move just made. Moves are judged in turn, so that a quick player does not outrun the coach. */
export function coachLastMove(move: Move): void {
  dismissRemark();
  const { positions, record } = session.value;
  if (!settings.value.coach || record.origin?.kind === 'lesson') return;
  const made = { before: positions.at(-2)!, after: positions.at(-1)!, played: record.played - 1 };
  const judge = async (): Promise<void> => {
    const mistake = stands(made) ? await coach.ask('judge', { view: viewOf(made.before), move }) : undefined;
    if (typeof mistake !== 'object' || !stands(made)) return;
    latest.value = { ...made, mistake };
    markAssisted();
  };
  queue = queue.then(judge);
}
