export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function logOddsOf(chance: number): number {
  return Math.log(chance / (1 - chance));
}
