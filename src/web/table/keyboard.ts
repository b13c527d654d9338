import { isHome, isOnTable, type Pile } from '../../engine/pile.ts';
import { announce } from '../core/announcer.ts';
import { game, piles, position } from '../core/current.ts';
import { clearNotice, showNotice } from '../core/notice.ts';
import { attempt } from '../core/play.ts';
import { words } from '../core/words.ts';
import { activate, canLift, isWorthAStop } from './actions.ts';
import { distance } from './geometry.ts';
import type { PlacedPile } from './layout.ts';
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

export function putDown(): void {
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

/** What a key does to the pile that has the focus. */
export function commandOnTable(key: string): (() => void) | undefined {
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
