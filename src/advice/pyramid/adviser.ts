import { ORDERED_DECK } from '../../cards/card.ts';
import { legalMoves } from '../../games/pyramid/play.ts';
import { isWon, type PyramidPosition, type PyramidView } from '../../games/pyramid/position.ts';
import { decide } from '../../solver/pyramid/decide.ts';
import type { Advice } from '../advice.ts';
import type { Adviser } from '../adviser.ts';
import { planOf } from './plan.ts';

function* advise(view: PyramidView): Generator<unknown, Advice> {
  const seen = new Set([...view.pyramid, ...view.stock, ...view.waste, ...view.removed]);
  const unseen = ORDERED_DECK.filter((card) => !seen.has(card));
  const position = { ...view, stock: view.stock.map((card) => card ?? unseen.pop()!) };
  if (isWon(position)) return { plans: [], winChance: 1, prospect: 'proven-win' };
  if (view.stock.includes(null)) {
    return {
      plans: [planOf(position, legalMoves(position).slice(0, 1))],
      winChance: 0.5,
      prospect: 'hidden',
    };
  }
  const decision = yield* decide(position, { states: Infinity, bytes: Infinity });
  if (decision.verdict !== 'winnable') return { plans: [], winChance: 0, prospect: 'proven-loss' };
  return { plans: [planOf(position, decision.moves)], winChance: 1, prospect: 'proven-win' };
}

export const adviser: Adviser<PyramidPosition, PyramidView> = { advise, planOf };
