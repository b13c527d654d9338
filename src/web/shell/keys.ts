import { announceOptions, announceTable } from '../core/announcer.ts';
import { piles } from '../core/current.ts';
import { openDialog } from '../core/dialog.ts';
import { mode } from '../core/permission.ts';
import { stepThroughHistory } from '../core/play.ts';
import { hideHint, showHint } from '../features/hint/hint.ts';
import { playForMe } from '../features/hint/play-for-me.ts';
import { stopFollowing } from '../features/my-game/guide.ts';
import { closeReview, shownStep, showStep } from '../features/review/review.ts';
import { askVerdict, closeVerdict } from '../features/verdict/verdict.ts';
import { settings } from '../storage/settings.ts';
import { turnStock } from '../table/actions.ts';
import { commandOnTable, putDown } from '../table/keyboard.ts';

const ANYWHERE: Record<string, () => void> = {
  d: () => piles.value.some(({ kind }) => kind === 'stock') && turnStock(),
  z: () => stepThroughHistory('undo'),
  y: () => stepThroughHistory('redo'),
  n: () => (openDialog.value = 'new-game'),
  h: () => void showHint(),
  p: () => void playForMe(),
  w: askVerdict,
  t: announceTable,
  m: announceOptions,
  escape: () => {
    putDown();
    closeVerdict();
    hideHint();
    stopFollowing();
  },
};

const IN_REVIEW: Record<string, () => void> = {
  arrowleft: () => showStep(shownStep.value - 1),
  arrowright: () => showStep(shownStep.value + 1),
  t: announceTable,
  m: () => (openDialog.value = 'moves'),
  escape: closeReview,
};

function commandFor(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (mode.value === 'review') return IN_REVIEW[key];
  if (key === 'z' && event.shiftKey) return ANYWHERE['y'];
  if (event.ctrlKey || event.metaKey) return key === 'z' || key === 'y' ? ANYWHERE[key] : undefined;
  return ANYWHERE[key] ?? commandOnTable(key);
}

function onKeyDown(event: KeyboardEvent): void {
  if (openDialog.value !== undefined || event.altKey) return;
  const isLoneCharacter = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
  if (isLoneCharacter && !settings.value.shortcuts && !document.activeElement?.closest('.table')) return;
  const command = commandFor(event);
  if (command === undefined) return;
  event.preventDefault();
  command();
}

export function listenToKeys(): void {
  document.addEventListener('keydown', onKeyDown);
}
