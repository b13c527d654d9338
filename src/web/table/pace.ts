import { settings } from '../storage/settings.ts';

const STRETCH = { slow: 1.9, normal: 1, fast: 0.55 };

/** A time at the ordinary speed of the cards, stretched to the speed that the player has chosen. */
export function paced(ms: number): number {
  return ms * STRETCH[settings.peek().cardSpeed];
}

/** For a card that flies so many card widths. */
export function flightTiming(cardWidths: number): { duration: number; easing: string } {
  const duration = paced(Math.min(380, 170 + 70 * Math.sqrt(cardWidths)));
  return { duration, easing: 'cubic-bezier(0.2, 0.7, 0.25, 1)' };
}
