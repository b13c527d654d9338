// Which deal belongs to which day. Dates are written YYYY-MM-DD, and mean the same day in every time zone.

/** Each day has a block of deal numbers, and its letters say which of them is the day's deal. */
export interface DailyList {
  /** Where the first day's block begins. */
  readonly firstDeal: number;
  /** Two, where few deals suit and a block must be large. */
  readonly lettersPerDay: 1 | 2;
  readonly letters: string;
}

/** By preset. The first is offered to a player whose own rules have no list. */
export type DailyLists = Readonly<Record<string, DailyList>>;

export const FIRST_DAY = '2026-01-01';
/** To the end of 2041. The lists go round after this many days, and not after their length, so adding to one moves no day. */
export const DAYS_IN_ROUND = 5844;

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
export const DAY_MS = 86_400_000;

/** Every list keeps within these numbers, so that most deals can be ruled out without fetching one. */
export function mayBeDaily(deal: number): boolean {
  return deal >= 700_000_000 && deal < 790_000_000;
}

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

function dayNumberOf(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS;
}

export function blockSizeOf({ lettersPerDay }: Pick<DailyList, 'lettersPerDay'>): number {
  return ALPHABET.length ** lettersPerDay;
}

/** A place in a day's block, as a list writes it. */
export function lettersFor(place: number, { lettersPerDay }: Pick<DailyList, 'lettersPerDay'>): string {
  const last = ALPHABET[place % ALPHABET.length]!;
  return lettersPerDay === 1 ? last : ALPHABET[Math.floor(place / ALPHABET.length)]! + last;
}

function dealOfDay(list: DailyList, day: number): number {
  const letters = list.letters.slice(day * list.lettersPerDay, (day + 1) * list.lettersPerDay).split('');
  const place = letters.reduce((sum, letter) => sum * ALPHABET.length + ALPHABET.indexOf(letter), 0);
  return list.firstDeal + day * blockSizeOf(list) + place;
}

export function dailyDeal(list: DailyList, date: string): number {
  return dealOfDay(list, ((dayNumberOf(date) % DAYS_IN_ROUND) + DAYS_IN_ROUND) % DAYS_IN_ROUND);
}

/** The day that has this deal, if any does. Once the list has gone round, it is the one nearest to `near`. */
export function dateOfDeal(list: DailyList, deal: number, near: string): string | undefined {
  const day = Math.floor((deal - list.firstDeal) / blockSizeOf(list));
  if (day < 0 || day >= DAYS_IN_ROUND || dealOfDay(list, day) !== deal) return undefined;
  const round = Math.max(0, Math.round((dayNumberOf(near) - day) / DAYS_IN_ROUND));
  return daysAfter(FIRST_DAY, day + round * DAYS_IN_ROUND);
}
