import { cardsHomeOn } from '../../../engine/pile.ts';
import { piles, position, session } from '../../core/current.ts';
import type { Highlights } from './highlights.tsx';

/** With so many cards home, a win is likely enough to fetch its celebration and its highlights. */
const NEAR_WIN_CARDS = 20;

/** The result is shown without its highlights, if the network or storage keeps them for so long. */
const HIGHLIGHTS_PATIENCE_MS = 4000;

type Fetched = Promise<typeof import('./celebration.ts') | undefined>;

let hasNewWin = false;
let fetched: Fetched | undefined;

/** Gives nothing if it cannot be fetched: the result needs no celebration. */
export function fetchCelebration(): Fetched {
  return (fetched ??= import('./celebration.ts').catch(() => undefined));
}

/** What was special about the win on the table. */
export function fetchHighlights(): Promise<Highlights> {
  const won = session.peek();
  return Promise.race([
    import('./highlights.tsx').then(({ loadHighlights }) => loadHighlights(won)).catch(() => ({})),
    new Promise<Highlights>((resolve) => setTimeout(resolve, HIGHLIGHTS_PATIENCE_MS, {})),
  ]);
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
    setTimeout(() => void Promise.allSettled([fetchCelebration(), import('./highlights.tsx')]));
  });
}
