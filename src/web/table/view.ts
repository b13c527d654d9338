import { computed, signal } from '@preact/signals';
import type { Card } from '../../cards/card.ts';
import { piles, position } from '../state/current.ts';
import type { Size } from './geometry.ts';
import { layOut } from './layout.ts';

export const tableSize = signal<Size | undefined>(undefined);

export const layout = computed(
  () => tableSize.value && layOut(tableSize.value, piles.value, position.value.rules.openCards),
);

/** Kept here and not on the elements, which must give nothing away about a hidden card. */
export const cardElements = new Map<Card, HTMLElement>();

export function pileElement(id: string): HTMLElement | null {
  return document.querySelector(`[data-pile="${id}"]`);
}
