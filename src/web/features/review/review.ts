import { batch, computed, effect, signal } from '@preact/signals';
import { lostAt, UNKNOWN_FATE } from '../../../advice/fate.ts';
import type { Findings } from '../../../advice/findings.ts';
import type { Move } from '../../../engine/move.ts';
import type { Position } from '../../../engine/position.ts';
import { asListed } from '../../../engine/same-move.ts';
import { game, gameId, markAssisted, position, preview, session } from '../../core/current.ts';
import { clearNotice, showNotice } from '../../core/notice.ts';
import { newGameId, switchTo } from '../../core/opening.ts';
import { canOrExplain } from '../../core/permission.ts';
import { playStyle } from '../../core/play-style.ts';
import { stopAutomaticPlay } from '../../core/play.ts';
import { words } from '../../core/words.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';
import { hideHint } from '../hint/hint.ts';
import { closeVerdict } from '../verdict/verdict.ts';

export interface ReviewedLine {
  readonly id: string;
  readonly positions: readonly Position[];
  readonly moves: readonly Move[];
}

const NOTHING_YET: Findings = { fate: UNKNOWN_FATE, isFateFinal: false, chances: [], notes: [] };

const reviewer = new BackgroundWorker();

export const reviewed = signal<ReviewedLine | undefined>(undefined);
export const findings = signal(NOTHING_YET);
export const chosenStep = signal<number | undefined>(undefined);

/** How many moves the table shows. Until the player picks, it is just before the move that lost the game. */
export const shownStep = computed(() => {
  const fatal = lostAt(findings.value.fate);
  return chosenStep.value ?? (fatal === null ? (reviewed.value?.moves.length ?? 0) : fatal - 1);
});

/** From the position on show, as the list of legal moves writes it. */
export const playedMove = computed(() => {
  const [line, step] = [reviewed.value, shownStep.value];
  const move = line?.moves[step];
  return move && asListed(game.value, line.positions[step]!, move);
});

/** On the move that comes next from the position on show. */
export const shownNote = computed(() =>
  findings.value.notes.find(({ number }) => number === shownStep.value + 1),
);

export async function openReview(): Promise<void> {
  if (!canOrExplain('review')) return;
  stopAutomaticPlay();
  clearNotice();
  hideHint();
  closeVerdict();
  markAssisted();
  const { positions, moves, record } = session.value;
  batch(() => {
    closeReview();
    reviewed.value = { id: record.id, positions, moves };
  });
  const line = { positions, moves, style: playStyle.value };
  const answer = await reviewer.ask('review', line, (soFar) => (findings.value = soFar));
  if (typeof answer === 'object') findings.value = answer;
  if (answer !== 'failed') return;
  closeReview();
  showNotice({ text: () => words.value.review.failed });
}

export function closeReview(): void {
  reviewer.drop();
  batch(() => {
    reviewed.value = chosenStep.value = undefined;
    findings.value = NOTHING_YET;
  });
}

export function showStep(step: number): void {
  chosenStep.value = Math.min(Math.max(step, 0), reviewed.value!.moves.length);
}

export function playOnFromShown(): void {
  const [step, isLast] = [shownStep.value, shownStep.value === reviewed.value!.moves.length];
  closeReview();
  if (!isLast) switchTo(session.value.branch(step, newGameId(), Date.now()));
}

/** A review ends as soon as its game changes or leaves the table, and begins anew in another style. */
export function followReview(): void {
  playStyle.subscribe(() => reviewed.value?.id === gameId.value && void openReview());
  effect(() => {
    const line = reviewed.value;
    if (line && (line.id !== gameId.value || line.positions.at(-1) !== position.value)) closeReview();
    else preview.value = line?.positions[shownStep.value];
  });
}
