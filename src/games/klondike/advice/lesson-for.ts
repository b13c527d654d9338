import type { Maxim, OwnCause } from '../codes.ts';

/** The lesson that teaches against each kind of mistake. */
export const LESSON_FOR: Record<OwnCause, Maxim> = {
  'turn-early': 'turn-early',
  'longest-first': 'longest-first',
  'king-ready': 'king-ready',
  'keep-down': 'keep-down',
  'use-stock': 'use-stock',
  'low-from-waste': 'use-stock',
  'passed-card': 'use-stock',
  'king-without-plan': 'king-ready',
};
