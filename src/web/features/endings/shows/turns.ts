import { cascade } from './cascade.ts';
import { fireworks } from './fireworks.ts';
import { northernLights } from './northern-lights.ts';
import { ringDance } from './ring-dance.ts';
import type { Scene, Show } from './scene.ts';

export interface Celebration {
  readonly name: string;
  readonly showFor: (scene: Scene) => Show;
  /** The most pixels that its canvas may have. One that is painted afresh in every frame must be small. */
  readonly canvasPixels: number;
}

export const CELEBRATIONS: readonly Celebration[] = [
  { name: 'cascade', showFor: cascade, canvasPixels: 1_100_000 },
  { name: 'fireworks', showFor: fireworks, canvasPixels: 450_000 },
  { name: 'ring-dance', showFor: ringDance, canvasPixels: 1 },
  { name: 'northern-lights', showFor: northernLights, canvasPixels: 160_000 },
];

/** Counted from 0. The count is stored, so it may be any number. */
export function celebrationInTurn(turn: number): Celebration {
  return CELEBRATIONS[Math.floor(turn) % CELEBRATIONS.length] ?? CELEBRATIONS[0]!;
}
