import type { KlondikePosition } from '../../games/klondike/position.ts';
import { decide } from '../../solver/klondike/decide.ts';
import { shorten } from '../../solver/klondike/shorten.ts';
import type { Budget } from '../../solver/outcome.ts';
import type { Plan } from '../advice.ts';
import { planOf } from './plan.ts';

const BEAM_WIDTH = 400;

/** A short win, with every card known. Its reasons may name hidden cards. It is empty if none was found. */
export function* winningPlan(position: KlondikePosition, budget: Budget): Generator<unknown, Plan> {
  const decision = yield* decide(position, budget);
  if (decision.verdict !== 'winnable') return [];
  return planOf(position, yield* shorten(position, decision.moves, BEAM_WIDTH), true);
}
