import { computed, effect, signal } from '@preact/signals';
import type { Status } from '../../engine/game.ts';
import type { Position } from '../../engine/position.ts';
import { searchStatus } from '../../solver/status.ts';
import { awaitsName, game, knownTable, namedCards, position } from './current.ts';

const SLICE_MS = 5;

const provenStuck = signal<Position | undefined>(undefined);

/** The game counts as playing until the search has proven otherwise. */
export const status = computed((): Status => {
  if (game.value.isWon(position.value)) return 'won';
  return provenStuck.value === position.value ? 'stuck' : 'playing';
});

/** A stand-in that could come into play from there would make the search's answer false. */
function couldTurnUnknown(): boolean {
  if (namedCards.value === undefined) return false;
  const { stock, waste, rules } = knownTable.value;
  return stock.includes(null) || (waste.includes(null) && game.value.outline(rules).home !== 'waste');
}

export function watchStatus(): void {
  effect(() => {
    const watched = position.value;
    if (awaitsName.value || couldTurnUnknown() || game.value.hidesStuck?.(watched)) return undefined;
    const search = searchStatus(game.value, watched);
    const runSlice = (): void => {
      const end = performance.now() + SLICE_MS;
      let step = search.next();
      while (!step.done && performance.now() < end) step = search.next();
      if (!step.done) timer = setTimeout(runSlice);
      else if (step.value === 'stuck') provenStuck.value = watched;
    };
    let timer = setTimeout(runSlice);
    return () => clearTimeout(timer);
  });
}

/** Every move from a stuck position leads to another, so the verdict need not flicker while it is proven anew. */
export function carryStuckOver(before: Position, after: Position): void {
  if (provenStuck.value === before) provenStuck.value = after;
}
