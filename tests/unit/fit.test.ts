import { expect, it } from 'vitest';
import { climb, mapWeights } from '../../scripts/fit/climb.ts';
import type { WeightFit } from '../../scripts/fit/fit-weights.ts';
import { CORRECTIONS, forecastsOf } from '../../scripts/fit/forecasts.ts';
import { FREECELL_FITS } from '../../scripts/fit/freecell-fits.ts';
import { fitLine } from '../../scripts/fit/logistic-line.ts';
import { shorteningFit } from '../../scripts/fit/shortening-fit.ts';
import { withValues } from '../../scripts/fit/with-values.ts';
import { Random } from '../../src/cards/random.ts';
import { chanceOf } from '../../src/games/klondike/advice/chance.ts';
import { logistic, NO_CORRECTION } from '../../src/advice/log-odds.ts';
import { autoplay, deal, hint } from '../../src/index.ts';

it('climbs to a known optimum, and holds a weight without a stride still', () => {
  const best = climb(
    {
      start: { up: 0, down: 0, held: 5 },
      strides: { up: 4, down: 4, held: 0 },
      rounds: 80,
      nextCost:
        () =>
        ({ up, down, held }) =>
          (up - 40) ** 2 + (down + 25) ** 2 + held ** 2,
    },
    new Random(1),
  );
  expect(best).toEqual({ up: 40, down: -25, held: 5 });
});

it.each([NO_CORRECTION, { slope: 4, lift: -3 }])('recovers a known line from %o', (start) => {
  const forecasts = [-3, -1, 0, 2].flatMap((logOdds) =>
    Array.from({ length: 2000 }, (_, game) => ({
      logOdds,
      won: game + 0.5 < 2000 * logistic(0.7 * logOdds + 0.4),
    })),
  );
  const { slope, lift } = fitLine(forecasts, start);
  expect(slope).toBeCloseTo(0.7, 2);
  expect(lift).toBeCloseTo(0.4, 2);
});

it('refuses to fit a line when every game was won', () => {
  const forecasts = [-1, 0, 1].map((logOdds) => ({ logOdds, won: true }));
  expect(() => fitLine(forecasts, NO_CORRECTION)).toThrow('more deals');
});

/** With the committed weights, with all of them turned round, and with the committed ones again. */
function costsOf<Name extends string, Deal>({ table, dealOf, cost }: WeightFit<Name, Deal>) {
  const oneDeal = dealOf(1)!;
  const measure = () => cost.of(oneDeal);
  return [
    measure(),
    withValues(
      table,
      mapWeights(table, (weight) => -weight),
      measure,
    ),
    measure(),
  ];
}

it('hands the solvers the weights on trial, and puts the committed ones back', () => {
  for (const [before, onTrial, after] of [costsOf(FREECELL_FITS.short), costsOf(shorteningFit(1))]) {
    expect(onTrial).toBeGreaterThan(before);
    expect(after).toBe(before);
  }
});

it("gathers the player's chances as they are before the correction", () => {
  const first = deal(1, { draw: 3, takeBack: true });
  const [{ logOdds, won }] = forecastsOf(CORRECTIONS['draw-3'], 1);
  expect(chanceOf(logistic(logOdds), first.rules)).toBeCloseTo(hint(first).winChance, 2);
  expect(won).toBe(autoplay(first).won);
});
