import { useSignal } from '@preact/signals';
import { Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { restartDeal, startRandomDeal } from '../state/opening.ts';
import { finishGame, finishingMoves, stepThroughHistory } from '../state/play.ts';
import { session } from '../state/current.ts';
import { words } from '../state/words.ts';
import { CloseButton } from './controls.tsx';

export function StuckPanel(): JSX.Element | null {
  const closed = useSignal(false);
  if (closed.value) return null;
  const { ending, bar, newGame } = words.value;
  return (
    <section class="stuck" role="alert">
      <header>
        <h2>{ending.stuck}</h2>
        <CloseButton onClose={() => (closed.value = true)} />
      </header>
      <p>{ending.stuckBecause}</p>
      <div class="actions">
        {session.value.canUndo && (
          <button type="button" class="button" onClick={() => stepThroughHistory('undo')}>
            {bar.undo}
          </button>
        )}
        <button type="button" class="button" onClick={restartDeal}>
          {newGame.restart}
        </button>
        <button type="button" class="button primary" onClick={startRandomDeal}>
          {newGame.newDeal}
        </button>
      </div>
    </section>
  );
}

export function FinishOffer(): JSX.Element | null {
  if (finishingMoves.value === undefined) return null;
  return (
    <button type="button" class="button golden finish" onClick={finishGame}>
      <Sparkles />
      {words.value.bar.finish}
    </button>
  );
}
