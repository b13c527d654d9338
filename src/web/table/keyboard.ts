import { signal } from '@preact/signals';
import type { Card } from '../../cards/card.ts';
import type { Pile } from '../../games/game.ts';
import type { Position } from '../../games/registry.ts';
import { announce, announceOptions, announceTable } from '../state/announcer.ts';
import { game, piles, position } from '../state/current.ts';
import { openDialog } from '../state/dialog.ts';
import { hideHint, showHint } from '../state/hint.ts';
import { clearNotice, showNotice } from '../state/notice.ts';
import { playForMe } from '../state/play-for-me.ts';
import { attempt, stepThroughHistory } from '../state/play.ts';
import { closeReview, reviewed, shownStep, showStep } from '../state/review.ts';
import { settings } from '../state/settings.ts';
import { askVerdict, closeVerdict } from '../state/verdict.ts';
import { words } from '../state/words.ts';
import { activate, canLift, turnStock } from './actions.ts';
import { distance } from './geometry.ts';
import { layout, pileElement } from './view.ts';

/** A card that the keyboard has singled out. It lapses as soon as the position changes. */
interface Mark {
  readonly position: Position;
  readonly card: Card;
}

const cursor = signal<Mark | undefined>(undefined);
const pickedUp = signal<Mark | undefined>(undefined);

function indexOfMark(pile: Pile, mark: Mark | undefined): number {
  const index = pile.cards.findIndex(({ card }) => card === mark?.card);
  // The position is read last, so that only the marked pile is drawn again when it changes.
  return index >= 0 && mark?.position === position.value ? index : -1;
}

/** The card that keys act on while this pile has the focus: the top one, unless the arrows chose another. */
export function cursorIndex(pile: Pile): number {
  const index = indexOfMark(pile, cursor.value);
  return index < 0 ? pile.cards.length - 1 : index;
}

export function pickedUpIndex(pile: Pile): number {
  return indexOfMark(pile, pickedUp.value);
}

function markAt(pile: Pile, index: number): Mark {
  return { position: position.value, card: pile.cards[index]!.card };
}

function focusOn(pile: Pile | undefined): void {
  cursor.value = undefined;
  if (pile !== undefined) pileElement(pile.id)?.focus();
}

function moveAcross(from: Pile, step: number): void {
  const placed = layout.value!.piles;
  const order = ({ pile, slot }: (typeof placed)[number]): number =>
    (pile.kind === 'column' ? 1e6 : 0) + slot.x;
  const all = placed.toSorted((one, other) => order(one) - order(other)).map(({ pile }) => pile);
  focusOn(all.at((all.findIndex(({ id }) => id === from.id) + step) % all.length));
}

/** Along the run in a column, and past its end to the nearest pile of the other row. */
function moveUpOrDown(from: Pile, step: number): void {
  const index = cursorIndex(from) + step;
  if (from.kind === 'column' && canLift(from, index)) {
    cursor.value = markAt(from, index);
    announce(words.value.cardName(from.cards[index]!.card));
  } else if ((from.kind === 'column') === step < 0) {
    const placed = layout.value!.piles;
    const { slot } = placed.find(({ pile }) => pile.id === from.id)!;
    const otherRow = placed.filter(({ pile }) => (pile.kind === 'column') !== (from.kind === 'column'));
    focusOn(
      otherRow.toSorted((one, other) => distance(one.slot, slot) - distance(other.slot, slot))[0]?.pile,
    );
  }
}

/** Moves the chosen card, or whichever card of its run fits there, since at most one can. */
function moveTo(from: Pile, index: number, target: Pile | undefined): void {
  if (target === undefined || !canLift(from, index)) return;
  const liftable = from.cards.filter((_, other) => canLift(from, other));
  const drops = [from.cards[index]!, ...liftable].map(({ card }) =>
    game.value.drop(position.value, card, target),
  );
  attempt(drops.find((drop) => drop.ok) ?? drops[0]!);
}

function sendTo(focused: Pile, target: Pile | undefined): void {
  const source = piles.value.find((pile) => pickedUpIndex(pile) >= 0);
  const index = source ? pickedUpIndex(source) : cursorIndex(focused);
  putDown();
  if (target !== (source ?? focused)) moveTo(source ?? focused, index, target);
}

function putDown(): void {
  pickedUp.value = undefined;
  clearNotice();
}

function press(pile: Pile, picksUp: boolean): void {
  const index = cursorIndex(pile);
  if (pickedUp.value?.position === position.value) sendTo(pile, pile);
  else if (picksUp && canLift(pile, index)) {
    const mark = markAt(pile, index);
    pickedUp.value = mark;
    showNotice({ text: () => words.value.table.holding(words.value.cardName(mark.card)), lasting: true });
  } else activate(pile, index);
}

const ARROWS: Record<string, (pile: Pile) => void> = {
  arrowleft: (pile) => moveAcross(pile, -1),
  arrowright: (pile) => moveAcross(pile, 1),
  arrowup: (pile) => moveUpOrDown(pile, -1),
  arrowdown: (pile) => moveUpOrDown(pile, 1),
};

const ANYWHERE: Record<string, () => void> = {
  d: turnStock,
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
  },
};

const IN_REVIEW: Record<string, () => void> = {
  arrowleft: () => showStep(shownStep.value - 1),
  arrowright: () => showStep(shownStep.value + 1),
  t: announceTable,
  escape: closeReview,
};

function commandFor(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (reviewed.value !== undefined) return IN_REVIEW[key];
  if (key === 'z' && event.shiftKey) return ANYWHERE['y'];
  if (event.ctrlKey || event.metaKey) return key === 'z' || key === 'y' ? ANYWHERE[key] : undefined;
  if (key in ANYWHERE) return ANYWHERE[key];

  const all = piles.value;
  const pile = all.find(({ id }) => id === document.activeElement?.getAttribute('data-pile'));
  if (pile === undefined) return key in ARROWS ? () => focusOn(all[0]) : undefined;
  if (key in ARROWS) return () => ARROWS[key]!(pile);
  if (key === 'enter' || key === ' ') return () => press(pile, key === ' ');
  const target = all.find((other) =>
    other.kind === 'column' ? String(other.number) === key : other.kind === 'foundation' && key === 'f',
  );
  return target && (() => sendTo(pile, target));
}

export function onKeyDown(event: KeyboardEvent): void {
  if (openDialog.value !== undefined || event.altKey) return;
  const isLoneCharacter = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
  if (isLoneCharacter && !settings.value.shortcuts && !document.activeElement?.closest('.table')) return;
  const command = commandFor(event);
  if (command === undefined) return;
  event.preventDefault();
  command();
}
