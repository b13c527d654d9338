export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function logOddsOf(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** A straight line through the log-odds, which turns an estimate into how often such games are won. */
export interface Line {
  readonly slope: number;
  readonly lift: number;
}

export const NO_CORRECTION: Line = { slope: 1, lift: 0 };

export function corrected(logOdds: number, { slope, lift }: Line): number {
  return logistic(slope * logOdds + lift);
}
