import { corrected, type Line, logistic } from '../../src/advice/log-odds.ts';

export interface Forecast {
  readonly logOdds: number;
  readonly won: boolean;
}

const MOST_STEPS = 50;
const SETTLED = 1e-5;

/** Summed over the forecasts. */
export function logLoss(forecasts: readonly Forecast[], { slope, lift }: Line): number {
  return forecasts.reduce(
    (sum, { logOdds, won }) => sum - Math.log(logistic((won ? 1 : -1) * (slope * logOdds + lift))),
    0,
  );
}

/** The line with the least log loss, by Newton's method. There is only one, so the start does not change it. */
export function fitLine(forecasts: readonly Forecast[], start: Line): Line {
  let line = start;
  for (let count = 0; count < MOST_STEPS; count++) {
    const step = newtonStep(forecasts, line);
    if (Math.hypot(step.slope, step.lift) < SETTLED) return line;
    line = descend(forecasts, line, step);
  }
  throw new RangeError('These outcomes settle no line. Fit on more deals.');
}

function newtonStep(forecasts: readonly Forecast[], line: Line): Line {
  const gradient = { slope: 0, lift: 0 };
  const curvature = { slope: 0, lift: 0, both: 0 };
  for (const { logOdds, won } of forecasts) {
    const chance = corrected(logOdds, line);
    const error = Number(won) - chance;
    const variance = chance * (1 - chance);
    gradient.slope += error * logOdds;
    gradient.lift += error;
    curvature.slope += variance * logOdds ** 2;
    curvature.both += variance * logOdds;
    curvature.lift += variance;
  }
  const determinant = curvature.slope * curvature.lift - curvature.both ** 2;
  return {
    slope: (curvature.lift * gradient.slope - curvature.both * gradient.lift) / determinant,
    lift: (curvature.slope * gradient.lift - curvature.both * gradient.slope) / determinant,
  };
}

/** Far from the best line a whole step overshoots, so it is halved until it does no harm. */
function descend(forecasts: readonly Forecast[], from: Line, step: Line): Line {
  const loss = logLoss(forecasts, from);
  for (let share = 1; share > SETTLED; share /= 2) {
    const line = { slope: from.slope + share * step.slope, lift: from.lift + share * step.lift };
    if (logLoss(forecasts, line) <= loss) return line;
  }
  return from;
}
