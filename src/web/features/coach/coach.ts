import { computed, signal } from '@preact/signals';
import type { Mistake } from '../../../advice/findings.ts';
import type { Move } from '../../../engine/move.ts';
import type { Position } from '../../../engine/position.ts';
import { seesStandIn } from '../../../engine/stand-ins.ts';
import { isExercise } from '../../../session/record.ts';
import { markAssisted, session } from '../../core/current.ts';
import { showNotice } from '../../core/notice.ts';
import { playStyle } from '../../core/play-style.ts';
import { afterPlayersMove } from '../../core/play.ts';
import { words } from '../../core/words.ts';
import { settings } from '../../storage/settings.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';

export interface Remark {
  readonly mistake: Mistake;
  readonly before: Position;
  readonly gameId: string;
  /** The moves that stood before it, counted, and spelt with it. */
  readonly played: number;
  readonly line: string;
}

/** It is only ever sent views, so no hidden card reaches its thread. */
const coach = new BackgroundWorker();
const latest = signal<Remark | undefined>(undefined);
let queue = Promise.resolve();
/** Its silence would pass for approval, so the first failure is told. */
let hasFailed = false;

const stands = ({ gameId, played, line }: Omit<Remark, 'mistake'>): boolean =>
  session.value.record.id === gameId && session.value.moves.slice(0, played + 1).join() === line;

export const remark = computed(() =>
  latest.value && stands(latest.value) && !session.value.won ? latest.value : undefined,
);

export function dismissRemark(): void {
  latest.value = undefined;
}

export function coachMoves(): void {
  afterPlayersMove(({ move }) => coachLastMove(move));
}

/** Moves are judged in turn, so that a quick player does not outrun the coach. */
function coachLastMove(move: Move): void {
  dismissRemark();
  const { game, positions, moves, record } = session.value;
  if (!settings.value.coach || !game.coach || isExercise(record)) return;
  if (seesStandIn(game.piles(positions.at(-2)!), record.named)) return;
  const made = {
    before: positions.at(-2)!,
    gameId: record.id,
    played: record.played - 1,
    line: moves.join(),
  };
  const judge = async (): Promise<void> => {
    const mistake = stands(made)
      ? await coach.ask('judge', { view: game.viewOf(made.before), style: playStyle.value, move })
      : undefined;
    if (mistake === 'failed' && !hasFailed) showNotice({ text: () => words.value.coach.failed });
    hasFailed ||= mistake === 'failed';
    if (typeof mistake !== 'object' || !stands(made)) return;
    latest.value = { ...made, mistake };
    markAssisted();
  };
  queue = queue.then(judge);
}
