import { isHome, type Pile } from '../../games/pile.ts';
import { announce, announceOptions, announceTable } from '../state/announcer.ts';
import { game, piles, position } from '../state/current.ts';
import { openDialog } from '../state/dialog.ts';
import { hideHint, showHint } from '../state/hint.ts';
import { clearNotice, showNotice } from '../state/notice.ts';
import { mode } from '../state/permission.ts';
import { playForMe } from '../state/play-for-me.ts';
import { attempt, stepThroughHistory } from '../state/play.ts';
import { closeReview, shownStep, showStep } from '../state/review.ts';
import { settings } from '../state/settings.ts';
import { askVerdict, closeVerdict } from '../state/verdict.ts';
import { words } from '../state/words.ts';
import { activate, canLift, isWorthAStop, turnStock } from './actions.ts';
import { distance } from './geometry.ts';
import { isOnTable, type PlacedPile } from './layout.ts';
import { cursor, cursorIndex, markAt, pickedUp, pickedUpIndex, pileOfPickedUp } from './marked-card.ts';
import { layout, pileElement } from './view.ts';

function focusOn(pile: Pile | undefined): void {
  cursor.value = undefined;
  if (pile !== undefined) pileElement(pile.id)?.focus();
}

const isInTableau = ({ kind }: Pile): boolean => kind === 'column' || kind === 'spot';

function stops(): PlacedPile[] {
  return layout.value!.piles.filter(({ pile }) => isWorthAStop(pile));
}

function nearestStop(to: string, among: readonly PlacedPile[]): Pile | undefined {
  const { slot } = layout.value!.piles.find(({ pile }) => pile.id === to)!;
  return among.toSorted((one, other) => distance(one.slot, slot) - distance(other.slot, slot))[0]?.pile;
}

function moveAcross(from: Pile, step: number): void {
  const all = stops().toSorted(
    (one, other) =>
      Number(isInTableau(one.pile)) - Number(isInTableau(other.pile)) || one.slot.x - other.slot.x,
  );
  focusOn(all.at((all.findIndex(({ pile }) => pile.id === from.id) + step) % all.length)?.pile);
}

/** Along the run in a column, and past its end to the nearest pile of the other row. */
function moveUpOrDown(from: Pile, step: number): void {
  const index = cursorIndex(from) + step;
  if (from.kind === 'column' && canLift(from, index)) {
    cursor.value = markAt(from, index);
    announce(words.value.cardName(from.cards[index]!.card));
    return;
  }
  const isTableauBelow = piles.value.some(({ kind }) => kind === 'column');
  if ((isInTableau(from) === isTableauBelow) !== step < 0) return;
  focusOn(
    nearestStop(
      from.id,
      stops().filter(({ pile }) => isInTableau(pile) !== isInTableau(from)),
    ),
  );
}

/** A spot leaves the table with its card, and must not take the focus along. */
export function keepFocusOnTable(): void {
  const focused = piles.value.find(({ id }) => id === document.activeElement?.getAttribute('data-pile'));
  if (focused !== undefined && !isOnTable(focused)) focusOn(nearestStop(focused.id, stops()));
}

/** Moves the chosen card, or whichever card of its run fits there, since at most one can. */
function moveTo(from: Pile, index: number, target: Pile | undefined): void {
  if (target === undefined || !canLift(from, index)) return;
  const liftable = from.cards.filter((_, other) => canLift(from, other));
  const drops = [from.cards[index]!, ...liftable].map(({ key }) =>
    game.value.drop(position.value, key, target),
  );
  attempt(drops.find((drop) => drop.ok) ?? drops[0]!);
}

function sendTo(focused: Pile, target: Pile | undefined): void {
  const source = pileOfPickedUp();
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
  if (pileOfPickedUp() && pile.kind !== 'stock') sendTo(pile, pile);
  else if (picksUp && canLift(pile, index)) {
    const { card } = pile.cards[index]!;
    pickedUp.value = markAt(pile, index);
    showNotice({ text: () => words.value.table.holding(words.value.cardName(card)), lasting: true });
  } else activate(pile, index);
}

const ARROWS: Record<string, (pile: Pile) => void> = {
  arrowleft: (pile) => moveAcross(pile, -1),
  arrowright: (pile) => moveAcross(pile, 1),
  arrowup: (pile) => moveUpOrDown(pile, -1),
  arrowdown: (pile) => moveUpOrDown(pile, 1),
};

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
  if (mode.value === 'review') return IN_REVIEW[key];
  if (key === 'z' && event.shiftKey) return ANYWHERE['y'];
  if (event.ctrlKey || event.metaKey) return key === 'z' || key === 'y' ? ANYWHERE[key] : undefined;
  if (key in ANYWHERE) return ANYWHERE[key];

  const all = piles.value;
  const pile = all.find(({ id }) => id === document.activeElement?.getAttribute('data-pile'));
  if (pile === undefined) return key in ARROWS ? () => focusOn(all.find(isWorthAStop)) : undefined;
  if (key in ARROWS) return () => ARROWS[key]!(pile);
  if (key === 'enter' || key === ' ') return () => press(pile, key === ' ');
  const targetsOfKey = all.filter((other) => {
    if (other.kind === 'column') return String(other.number % 10) === key;
    return other.kind === 'cell' ? key === 'c' : isHome(other) && key === 'f';
  });
  const target = targetsOfKey.find(({ cards }) => cards.length === 0) ?? targetsOfKey[0];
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
