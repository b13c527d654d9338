// The one part of practice that comes with the page: what the table is to tint.
import { computed, signal } from '@preact/signals';
import type { Position } from '../../../engine/position.ts';
import type { Obstacle } from '../../../engine/puzzles.ts';
import { position, preview } from '../../core/current.ts';

const NONE: Obstacle['cards'] = [];

export const obstacleShown = signal<{ position: Position; obstacle?: Obstacle } | undefined>(undefined);

export const stuckCards = computed(() => {
  const shown = obstacleShown.value;
  return (shown && shown.position === (preview.value ?? position.value) && shown.obstacle?.cards) || NONE;
});
