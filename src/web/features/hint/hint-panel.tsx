import { Pause, Play, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { movesOfPlan } from '../../../advice/advice.ts';
import { instruct } from '../../../wording/deed.ts';
import { explainStep } from '../../../wording/hint.ts';
import { game } from '../../core/current.ts';
import { commit, goTo } from '../../core/play.ts';
import { chanceText, language, words } from '../../core/words.ts';
import { Button, CloseButton, Panel } from '../../ui/controls.tsx';
import { askVerdict } from '../verdict/verdict.ts';
import { hideHint, type Hint, shownHint } from './hint.ts';
import { isPlayingForMe, playForMe, stopPlayingForMe } from './play-for-me.ts';
import { closeSolution, wayBackToSolution } from './solution.ts';

export function HintPanel(): JSX.Element {
  const hint = shownHint.value;
  const isPlaying = isPlayingForMe.value;
  const text = words.value.hint;
  const move = hint?.plan[0]?.moves[0];
  return (
    <div aria-live="polite" class="hint-place">
      {(hint !== undefined || isPlaying) && (
        <section class="hint" data-hint={move ?? ''}>
          <p>{hint ? <HintText hint={hint} /> : <span aria-hidden="true">{text.thinking}</span>}</p>
          {isPlaying && (
            <button type="button" class="hint-play" onClick={stopPlayingForMe}>
              <Pause />
              {text.stop}
            </button>
          )}
          {!isPlaying && hint?.isSolution && move !== undefined && (
            <button type="button" class="hint-play" onClick={() => commit(move, 'helper')}>
              <StepForward />
              {text.nextMove}
            </button>
          )}
          {!isPlaying && move !== undefined && (
            <button type="button" class="hint-play" onClick={() => void playForMe()}>
              <Play />
              {text.playForMe}
            </button>
          )}
          {!isPlaying && <CloseButton onClose={hideHint} />}
        </section>
      )}
    </div>
  );
}

export function LeftSolutionPanel(): JSX.Element {
  const text = words.value.hint;
  const back = wayBackToSolution();
  return (
    <Panel title={text.leftSolution} onClose={closeSolution}>
      <div class="actions">
        <Button onClick={askVerdict}>{words.value.verdict.ask}</Button>
        {back && (
          <Button kind="primary" onClick={() => goTo(back)}>
            {text.backToSolution}
          </Button>
        )}
      </div>
    </Panel>
  );
}

function comparison({ own, best }: NonNullable<Hint['chances']>): string {
  const text = words.value.hint;
  const [shown, shownBest] = [chanceText(own), chanceText(best)];
  return shown === shownBest ? text.asGood(shown) : text.otherChance(shown, shownBest);
}

function HintText({ hint }: { hint: Hint }): JSX.Element {
  const { position, plan, outlook, rank, chances, isOnly, isSolution } = hint;
  const [step] = plan;
  return (
    <>
      {rank > 0 && <small>{words.value.hint.nextBest} </small>}
      {isOnly && <small>{words.value.hint.noOther} </small>}
      {isSolution && <small>{words.value.hint.solution(movesOfPlan(plan).length)} </small>}
      {step && <b>{instruct(game.value, position, step.moves, language.value)} </b>}
      <span>{explainStep(game.value, step, outlook, language.value)}</span>
      {chances && <span class="hint-chance"> {comparison(chances)}</span>}
    </>
  );
}
