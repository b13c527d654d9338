import { useSignal } from '@preact/signals';
import { Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { game } from '../../core/current.ts';
import { notice } from '../../core/notice.ts';
import { restartDeal } from '../../core/opening.ts';
import { can } from '../../core/permission.ts';
import { finishGame, isFinishOffered, stepThroughHistory } from '../../core/play.ts';
import { language, words } from '../../core/words.ts';
import { Button, Panel } from '../../ui/controls.tsx';
import { startNewDeal } from '../new-game/dealing.ts';
import { openReview } from '../review/review.ts';

export function StuckPanel(): JSX.Element | null {
  const closed = useSignal(false);
  // It waits its turn, since the two together would leave a small table no room.
  if (closed.value || notice.value?.lasting) return null;
  const { ending, bar, newGame } = words.value;
  return (
    <Panel title={ending.stuck} onClose={() => (closed.value = true)}>
      <p>{game.value.words[language.value].whyStuck}</p>
      <div class="actions">
        {can('undo') && <Button onClick={() => stepThroughHistory('undo')}>{bar.undo}</Button>}
        <Button onClick={() => void openReview()}>{ending.couldItHave}</Button>
        <Button onClick={restartDeal}>{newGame.restart}</Button>
        <Button kind="primary" onClick={() => startNewDeal()}>
          {newGame.newDeal}
        </Button>
      </div>
    </Panel>
  );
}

export function FinishOffer(): JSX.Element | null {
  if (!isFinishOffered.value) return null;
  return (
    <button type="button" class="button golden finish" onClick={finishGame}>
      <Sparkles />
      {words.value.bar.finish}
    </button>
  );
}
