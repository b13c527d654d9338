/** The date on the player's own calendar, as YYYY-MM-DD. */
export function dateOf(moment: Date): string {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()))
    .toISOString()
    .slice(0, 10);
}
