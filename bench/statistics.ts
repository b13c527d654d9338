/** With its 95 % interval. */
export function meanOf(values: readonly number[]): string {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const error = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0)) / values.length;
  return `${mean.toFixed(2)} ± ${(1.96 * error).toFixed(2)}`;
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  const place = (sorted.length - 1) * share;
  const below = sorted[Math.floor(place)]!;
  return below + (sorted[Math.ceil(place)]! - below) * (place % 1);
}
