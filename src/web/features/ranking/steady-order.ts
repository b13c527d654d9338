import type { HTMLAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Move } from '../../../engine/move.ts';
import type { Ranking } from './ranking.ts';

/** It takes longer than this to see that a row has moved, and aim again. */
const SETTLING_MS = 500;

interface SteadyOrder {
  readonly order: readonly Move[];
  /** For the list's element. */
  readonly listeners: HTMLAttributes<HTMLUListElement>;
  /** Whether this move has only just come to its place, so that a press on it was aimed at another. */
  readonly hasJustMoved: (move: Move) => boolean;
}

/**
 * The list is sorted by the first figures and by the last, and stands still while they sharpen. The last sorting
 * waits until no finger, pointer or key is in the list.
 */
export function useSteadyOrder(legal: readonly Move[], ranking: Ranking | undefined): SteadyOrder {
  const [isPointedAt, setPointedAt] = useState(false);
  const [hasKeys, setHasKeys] = useState(false);
  const leaving = useRef<number | undefined>(undefined);
  const { current: list } = useRef({
    order: legal,
    isRanked: false,
    movedAt: new Map<Move, number>(),
  });
  const ranked = ranking?.moves.map(({ move }) => move) ?? [];
  const isHeld = list.isRanked && (ranking?.stage === 'rough' || isPointedAt || hasKeys);
  const order = ranked.length === 0 ? legal : isHeld ? list.order : ranked;
  for (const [index, move] of order.entries()) {
    if (list.order[index] !== move) list.movedAt.set(move, performance.now());
  }
  list.order = order;
  list.isRanked = ranked.length > 0;
  return {
    order,
    hasJustMoved: (move) => performance.now() - (list.movedAt.get(move) ?? -Infinity) < SETTLING_MS,
    listeners: {
      onPointerEnter: () => {
        clearTimeout(leaving.current);
        setPointedAt(true);
      },
      // A finger leaves before its tap has counted.
      onPointerLeave: () => (leaving.current = window.setTimeout(() => setPointedAt(false), SETTLING_MS)),
      onFocusIn: ({ target }) => setHasKeys((target as Element).matches(':focus-visible')),
      onFocusOut: () => setHasKeys(false),
    },
  };
}
