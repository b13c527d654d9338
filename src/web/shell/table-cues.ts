import { computed } from '@preact/signals';
import type { Move } from '../../engine/move.ts';
import { otherPlanOf } from '../../wording/review.ts';
import { cardToName, position, preview } from '../core/current.ts';
import { isFinishOffered } from '../core/play.ts';
import { shownHint } from '../features/hint/hint.ts';
import { guidedMove, lesson, spotlight } from '../features/lessons/lesson.ts';
import { stepShown } from '../features/my-game/guide.ts';
import { stuckCards } from '../features/puzzles/stuck-cards.ts';
import { reviewed, shownNote, shownStep } from '../features/review/review.ts';
import { settings } from '../storage/settings.ts';
import { type MarkedMoves, takeCuesFrom } from '../table/cues.ts';

/** What the table points at, for whichever of the review, a hint, the large steps and the first game is speaking. */
const markedMoves = computed((): MarkedMoves[] => {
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
  if (stepShown.value?.position === position.value) return marked(stepShown.value.moves, 'advised');
  const guides = lesson.value?.kind === 'guided' && !spotlight.value && !isFinishOffered.value;
  return guides && guidedMove.value ? marked([guidedMove.value], 'advised') : [];
});

function marked(moves: readonly Move[] | undefined, tone: MarkedMoves['tone']): MarkedMoves[] {
  return moves === undefined || moves.length === 0 ? [] : [{ moves, tone }];
}

export function cueTable(): void {
  takeCuesFrom({
    markedMoves,
    askedCard: computed(() => cardToName.value?.lying.key),
    stuckCards,
    showsSeenStock: computed(() =>
      lesson.value ? lesson.value.showsSeenStock === true : settings.value.showSeenStock,
    ),
  });
}
