// What the table is doing, and what may be done with it. Plain functions, so that they are tested without a browser.
import { hasStandIns } from '../../session/naming.ts';
import type { Session } from '../../session/session.ts';

/** `past` shows a game from the history, and `naming` waits to be told which real card has turned up. */
export type Mode = 'review' | 'past' | 'won' | 'naming' | 'play';

export type Action = 'move' | 'finish' | 'undo' | 'redo' | 'hint' | 'verdict' | 'review';

export type Refusal = 'in-review' | 'game-won' | 'name-first' | 'needs-all-cards' | 'nothing-to-do';

export function modeOf(session: Session, shown: { isReview: boolean; isPast: boolean }): Mode {
  if (shown.isReview) return 'review';
  if (shown.isPast) return 'past';
  if (session.won) return 'won';
  return session.awaitsName ? 'naming' : 'play';
}

/** A past game allows what it did when it was left, since the first change makes it the player's own again. */
export function refusalOf(action: Action, mode: Mode, session: Session): Refusal | undefined {
  // The review must never judge cards that only stand in for real ones.
  if (action === 'review') return hasStandIns(session.record) ? 'needs-all-cards' : undefined;
  if (mode === 'review') return 'in-review';
  if (session.won) return 'game-won';
  if (action === 'move' || action === 'hint' || action === 'verdict')
    return session.awaitsName ? 'name-first' : undefined;
  if (action === 'finish') return session.finishingMoves ? undefined : 'nothing-to-do';
  return (action === 'undo' ? session.canUndo : session.canRedo) ? undefined : 'nothing-to-do';
}
