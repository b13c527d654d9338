import { cardsHomeOn } from '../../../engine/pile.ts';
import { piles, position, session } from '../../core/current.ts';

/** With so many cards home, a win is likely enough to fetch its celebration. */
const NEAR_WIN_CARDS = 20;

type Fetched = Promise<typeof import('./celebration.ts') | undefined>;

let hasNewWin = false;
let fetched: Fetched | undefined;

/** Gives nothing if it cannot be fetched: the result needs no celebration. */
export function fetchCelebration(): Fetched {
  return (fetched ??= import('./celebration.ts').catch(() => undefined));
}

/** Whether the game on the table was won just now, before the player's eyes. Says so only once. */
export function takeNewWin(): boolean {
  const isNew = hasNewWin;
  hasNewWin = false;
  return isNew;
}

export function watchForWins(): void {
  let before = session.peek();
  position.subscribe(() => {
    const now = session.peek();
    const hasMoved = now.record.id === before.record.id && now.record.played > before.record.played;
    before = now;
    hasNewWin = hasMoved && now.won && !document.hidden;
    if (fetched || !hasMoved || cardsHomeOn(piles.peek()) < NEAR_WIN_CARDS) return;
    setTimeout(() => void fetchCelebration());
  });
}
