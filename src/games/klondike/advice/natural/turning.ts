import { DRAW } from '../../../../engine/move.ts';
import { scoreAfter } from '../../score.ts';
import { GOES_HOME } from '../../solver/board.ts';
import type { Setup } from '../../solver/setup.ts';
import { cutAfterTurn, wasteTop } from '../../solver/talon.ts';
import type { Manner } from './manner.ts';

/** What the turning for these steps costs. It is infinite if one of their cards would never come up. */
export function priceOfTurning(setup: Setup, steps: readonly number[], manner: Manner): number {
  const { position, talonCards, draw } = setup;
  const pointsLost = position.score - scoreAfter({ ...position, stock: [] }, DRAW);
  const turnover = manner.turn + manner.point * pointsLost;
  let [talon, cut, price] = [(1 << talonCards.length) - 1, position.waste.length, 0];
  for (const step of steps) {
    const place = talonCards.indexOf(step & ~GOES_HOME);
    if (place < 0 || !(talon & (1 << place))) continue;
    for (let hasTurnedOver = false; wasteTop(talon, cut) !== 1 << place;) {
      const turnsOver: boolean = talon >> cut === 0;
      if (turnsOver && hasTurnedOver) return Infinity;
      hasTurnedOver ||= turnsOver;
      cut = turnsOver ? 0 : cutAfterTurn(talon, cut, draw);
      price += turnsOver ? turnover : manner.turn;
    }
    talon ^= 1 << place;
  }
  return price;
}
