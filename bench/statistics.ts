/** With its 95 % interval. */
export function meanOf(values: readonly number[]): string {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const error = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0)) / values.length;
  return `${mean.toFixed(2)} ± ${(1.96 * error).toFixed(2)}`;
}
