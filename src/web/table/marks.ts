import { computed } from '@preact/signals';
import type { Move } from '../../games/move.ts';
import { otherPlanOf } from '../../wording/review.ts';
import { position, preview } from '../state/current.ts';
import { shownHint } from '../state/hint.ts';
import { guidedMove, lessonName, spotlight } from '../state/lesson.ts';
import { isFinishOffered } from '../state/play.ts';
import { reviewed, shownNote, shownStep } from '../state/review.ts';

/** The first of the moves is drawn, with a count if they start by turning the stock. */
export interface MarkedMoves {
  readonly moves: readonly Move[];
  readonly tone: 'advised' | 'played' | 'faulted';
}

/** What the table points at, for whichever of the review, a hint and the first game is speaking. */
export const markedMoves = computed((): MarkedMoves[] => {
  if (reviewed.value !== undefined) {
    // The table follows the review a moment later.
    if (preview.value !== reviewed.value.positions[shownStep.value]) return [];
    const note = shownNote.value;
    const played = reviewed.value.moves.slice(shownStep.value, shownStep.value + 1);
    const better = note && otherPlanOf(note)[0]?.moves;
    return [...marked(played, note ? 'faulted' : 'played'), ...marked(better, 'advised')];
  }
  if (preview.value !== undefined) return [];
  if (shownHint.value?.position === position.value) return marked(shownHint.value.plan[0]?.moves, 'advised');
  const guides = lessonName.value === 'first-game' && !spotlight.value && !isFinishOffered.value;
  return guides && guidedMove.value ? marked([guidedMove.value], 'advised') : [];
});

function marked(moves: readonly Move[] | undefined, tone: MarkedMoves['tone']): MarkedMoves[] {
  return moves === undefined || moves.length === 0 ? [] : [{ moves, tone }];
}
