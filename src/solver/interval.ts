/** The normal quantile that leaves 2.5 % in each tail. */
const Z = 1.959_963_984_540_054;

/** Wilson's 95 % interval for the winnable share. Unknown deals are lost at the low end and won at the high. */
export function winnableInterval(winnable: number, unknown: number, deals: number): [number, number] {
  return [lowEnd(winnable, deals), 1 - lowEnd(deals - winnable - unknown, deals)];
}

function lowEnd(successes: number, trials: number): number {
  if (successes === 0) return 0;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  return (successes + Z ** 2 / 2 - spread) / (trials + Z ** 2);
}
