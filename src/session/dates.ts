/** Stands for the date of a game that came with an impossible one. */
export const NO_DATE = 0;
/** Later years take a fifth digit, in one time zone or another. */
const LAST_MOMENT = Date.UTC(9999, 0);

export function isPossibleMoment(moment: unknown): moment is number {
  return typeof moment === 'number' && moment >= 0 && moment < LAST_MOMENT;
}

/** For a date written YYYY-MM-DD. */
export function isPossibleDay(date: string): boolean {
  const moment = Date.parse(date);
  return isPossibleMoment(moment) && new Date(moment).toISOString().startsWith(date);
}
