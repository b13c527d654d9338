export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Two costs of each of the same deals. The margin is that of a 95 % interval for their mean difference. */
export function comparison(fitted: readonly number[], committed: readonly number[], digits: number): string {
  const differences = fitted.map((cost, index) => cost - committed[index]!);
  const difference = meanOf(differences);
  const spread = meanOf(differences.map((each) => (each - difference) ** 2));
  const margin = 1.96 * Math.sqrt(spread / (differences.length - 1));
  const shown = (value: number): string => value.toFixed(digits);
  const means = `fitted ${shown(meanOf(fitted))}, committed ${shown(meanOf(committed))}`;
  return `${means}, difference ${difference > 0 ? '+' : ''}${shown(difference)} ± ${shown(margin)}`;
}
