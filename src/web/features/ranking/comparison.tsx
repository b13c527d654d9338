import { ListOrdered } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Move } from '../../../engine/move.ts';
import { openDialog } from '../../core/dialog.ts';
import { chanceText, words } from '../../core/words.ts';
import { ranking } from './ranking.ts';

/** How the move that was played compares with the best, and the way to the whole list. */
export function Comparison({ played }: { played: Move | undefined }): JSX.Element {
  const text = words.value.ranking;
  const moves = ranking.value?.moves ?? [];
  const [best, own] = [moves[0], moves.find(({ move }) => move === played)];
  const verdict = (): string => {
    if (played === undefined) return '';
    if (own === undefined) return ranking.value ? text.stages.failed : text.stages.rough;
    if (own.undecided) return ranking.value?.stage === 'rough' ? text.stages.rough : text.ranOut;
    const chance = chanceText(own.winChance);
    if (own.place > 1) return best!.undecided ? text.lost : text.behind(chance, chanceText(best!.winChance));
    if (moves.length === 1) return text.onlyMove;
    return moves[1]!.place === 1 ? text.amongBest(chance) : text.best(chance);
  };
  return (
    <div class="comparison" data-ranking={ranking.value?.stage}>
      <p aria-live="polite" aria-busy={(ranking.value?.stage ?? 'rough') === 'rough'}>
        {verdict()}
      </p>
      <button type="button" class="button" onClick={() => (openDialog.value = 'moves')}>
        <ListOrdered />
        {text.all}
      </button>
    </div>
  );
}
