import { computed, signal } from '@preact/signals';
import { game, piles, position } from '../core/current.ts';
import { settings } from '../storage/settings.ts';
import { showsSeenStock } from './cues.ts';
import type { Size } from './geometry.ts';
import { layOut, type PlacedPile } from './layout.ts';

export const tableSize = signal<Size | undefined>(undefined);

const lastPlaced = new Map<string, { key: string; placed: PlacedPile }>();

/** A pile that has not changed keeps its identity, which spares it from being drawn again. */
function reuse(placed: PlacedPile): PlacedPile {
  const key = JSON.stringify(placed);
  if (lastPlaced.get(placed.pile.id)?.key !== key) lastPlaced.set(placed.pile.id, { key, placed });
  return lastPlaced.get(placed.pile.id)!.placed;
}

const hasStrip = computed(() => {
  const { rules } = position.value;
  return rules.openCards === true || (showsSeenStock.value && game.value.seating.hasStockStrip === true);
});

const isMirrored = computed(() => settings.value.leftHanded);

export const layout = computed(() => {
  const fresh =
    tableSize.value &&
    layOut(tableSize.value, piles.value, game.value.seating, {
      hasStrip: hasStrip.value,
      isMirrored: isMirrored.value,
    });
  return fresh && { ...fresh, piles: fresh.piles.map(reuse) };
});

/** Kept here and not on the elements, which must give nothing away about a hidden card. */
export const cardElements = new Map<string, HTMLElement>();

export function pileElement(id: string): HTMLElement | null {
  return document.querySelector(`[data-pile="${id}"]`);
}
