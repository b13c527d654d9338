// Every measured figure in the guide. A test holds them to the tables in docs/games/klondike.md.
import type { KlondikeRules } from '../rules.ts';

export interface Chances extends Pick<KlondikeRules, 'draw' | 'passes' | 'takeBack'> {
  /** The percentage of deals that can be won with every card known. */
  readonly known: number;
  /** The percentage that the quick blind player wins. */
  readonly hidden: number;
}

export const CLASSIC: Chances = { draw: 1, passes: 'unlimited', takeBack: false, known: 90.94, hidden: 75.5 };

export const CHANCES: readonly Chances[] = [
  CLASSIC,
  { draw: 1, passes: 'unlimited', takeBack: true, known: 90.43, hidden: 77.6 },
  { draw: 1, passes: 3, takeBack: false, known: 90.1, hidden: 64.7 },
  { draw: 1, passes: 3, takeBack: true, known: 90.46, hidden: 65.6 },
  { draw: 1, passes: 1, takeBack: false, known: 26.8, hidden: 5.1 },
  { draw: 1, passes: 1, takeBack: true, known: 28.12, hidden: 6.1 },
  { draw: 3, passes: 'unlimited', takeBack: false, known: 82.38, hidden: 55 },
  { draw: 3, passes: 'unlimited', takeBack: true, known: 82.01, hidden: 56.9 },
  { draw: 3, passes: 3, takeBack: false, known: 63.32, hidden: 16.3 },
  { draw: 3, passes: 3, takeBack: true, known: 64.26, hidden: 18.2 },
  { draw: 3, passes: 1, takeBack: false, known: 2.98, hidden: 0.6 },
  { draw: 3, passes: 1, takeBack: true, known: 3.2, hidden: 0.7 },
];

type ByDraw = Readonly<Record<KlondikeRules['draw'], number>>;

/** The percentage won, with unlimited passes, by the two players that search nothing. */
export const PLAIN_PLAYERS: Readonly<Record<'greedy' | 'advice', ByDraw>> = {
  greedy: { 1: 40.8, 3: 10.9 },
  advice: { 1: 51.2, 3: 12.9 },
};

/** The points of win rate that each piece of advice is worth, in the guide's order. */
export const ADVICE_WORTH: readonly ByDraw[] = [
  { 1: 8.9, 3: 2.1 },
  { 1: 3.8, 3: 0.8 },
  { 1: 2, 3: 1 },
  { 1: 2, 3: 1.3 },
  { 1: 9.6, 3: -0.9 },
];

/** How the hints play, with unlimited passes: percentages, and the median moves of a win. */
export const STYLES_AT_PLAY: Readonly<Record<'natural' | 'expert', Record<'won' | 'moves', ByDraw>>> = {
  natural: { won: { 1: 73.9, 3: 53.2 }, moves: { 1: 143, 3: 132 } },
  expert: { won: { 1: 75.5, 3: 55 }, moves: { 1: 207, 3: 168 } },
};

/** The percentage of its chances that the natural style takes to turn past a card, a fitting card and a longer column. */
export const DEPARTURES: readonly ByDraw[] = [
  { 1: 7.4, 3: 11.1 },
  { 1: 37.4, 3: 29.7 },
  { 1: 17.4, 3: 20.9 },
];
