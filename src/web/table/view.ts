import { computed, signal } from '@preact/signals';
import { game, piles, position, session } from '../core/current.ts';
import { setting } from '../storage/settings.ts';
import { showsSeenStock } from './cues.ts';
import { fitTable } from './fitting.ts';
import type { Rect, Size } from './geometry.ts';
import { layOut, type PlacedPile } from './layout.ts';

export const tableSize = signal<Size | undefined>(undefined);
/** The part of the table that is kept free of cards for a panel. */
export const panelRoom = signal<Rect | undefined>(undefined);

const lastPlaced = new Map<string, { key: string; placed: PlacedPile }>();

/** A pile that has not changed keeps its identity, which spares it from being drawn again. */
function reuse(placed: PlacedPile): PlacedPile {
  const key = JSON.stringify(placed);
  if (lastPlaced.get(placed.pile.id)?.key !== key) lastPlaced.set(placed.pile.id, { key, placed });
  return lastPlaced.get(placed.pile.id)!.placed;
}

const rules = computed(() => position.value.rules);
const hasStrip = computed(
  () => rules.value.openCards === true || (showsSeenStock.value && game.value.seating.hasStockStrip === true),
);
const stockSize = computed(() => {
  const { start } = session.value.record;
  return start.kind === 'position' ? start.layout.stock.length + start.layout.waste.length : undefined;
});
const isLeftHanded = setting('leftHanded');
const stockPlace = setting('stockPlace');
const faces = setting('faces');
/** The rules alone say which piles there are, so a move need not fit the table anew. */
const pilesOfRules = computed(() => rules.value && piles.peek());

export const fitting = computed(
  () =>
    tableSize.value &&
    fitTable(tableSize.value, pilesOfRules.value, game.value.seating, {
      isScreenUpright: innerHeight > innerWidth,
      hasStrip: hasStrip.value,
      stockSize: stockSize.value,
      isLeftHanded: isLeftHanded.value,
      stockPlace: stockPlace.value,
      faces: faces.value,
    }),
);

export const layout = computed(() => {
  const fresh = fitting.value && layOut(fitting.value, piles.value, panelRoom.value);
  return fresh && { ...fresh, piles: fresh.piles.map(reuse) };
});

/** Kept here and not on the elements, which must give nothing away about a hidden card. */
export const cardElements = new Map<string, HTMLElement>();

export function pileElement(id: string): HTMLElement | null {
  return document.querySelector(`[data-pile="${id}"]`);
}
