import { CircleAlert, CircleCheck, CircleHelp, CircleX, Eye, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Verdict } from '../../../solver/outcome.ts';
import { session } from '../../core/current.ts';
import { goBackTo } from '../../core/play.ts';
import { words } from '../../core/words.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button, Panel, Switch } from '../../ui/controls.tsx';
import { playForMe } from '../hint/play-for-me.ts';
import { showGuide } from '../my-game/guide.ts';
import { startNewDeal } from '../new-game/dealing.ts';
import { askAgain, closeVerdict, fate, type Finding, revealSolution, verdict } from './verdict.ts';

export const VERDICT_ICONS: Record<Finding<Verdict>, LucideIcon> = {
  winnable: CircleCheck,
  unwinnable: CircleX,
  unknown: CircleHelp,
  failed: CircleAlert,
};

export function VerdictPanel(): JSX.Element {
  const text = words.value.verdict;
  const answer = verdict.value ?? 'searching';
  const Icon = VERDICT_ICONS[verdict.value ?? 'unknown'];
  const title = (
    <span data-verdict={answer}>
      <Icon />
      {text.answers[answer]}
    </span>
  );
  return (
    <Panel title={title} onClose={closeVerdict}>
      {answer === 'winnable' && (
        <div class="actions">
          <Button onClick={() => void revealSolution()}>{text.stepByStep}</Button>
          <Button onClick={() => void playSolution()}>{text.playIt}</Button>
          <Button onClick={showLargeSteps}>{text.largeSteps}</Button>
        </div>
      )}
      {answer === 'unwinnable' && <WayBack />}
      {answer === 'failed' && <Failure text={text.failed} />}
      <Switch
        label={text.live}
        value={settings.value.liveVerdict}
        onChange={(liveVerdict) => changeSettings({ liveVerdict })}
      />
      <small class="peeks">
        <Eye />
        {text.peeks}
      </small>
    </Panel>
  );
}

function showLargeSteps(): void {
  closeVerdict();
  showGuide('with-undo');
}

async function playSolution(): Promise<void> {
  if (await revealSolution()) await playForMe();
}

function Failure({ text }: { text: string }): JSX.Element {
  return (
    <>
      <p>{text}</p>
      <div class="actions">
        <Button kind="primary" onClick={askAgain}>
          {words.value.learn.again}
        </Button>
      </div>
    </>
  );
}

function WayBack(): JSX.Element {
  const { verdict: text, newGame } = words.value;
  if (fate.value === undefined) return <p>{text.lookingBack}</p>;
  if (fate.value === 'failed') return <Failure text={text.lookingBackFailed} />;
  const { lastWinnable, firstLost } = fate.value;
  return (
    <>
      <p>
        {lastWinnable !== null
          ? text.couldBeWon(session.value.record.played - lastWinnable)
          : firstLost === 0
            ? text[session.value.record.start.kind === 'position' ? 'positionNeverCould' : 'neverCould']
            : text.noWayBack}
      </p>
      <div class="actions">
        {lastWinnable === null ? (
          <Button kind="primary" onClick={() => startNewDeal()}>
            {newGame.newDeal}
          </Button>
        ) : (
          <Button kind="primary" onClick={() => goBackTo(lastWinnable)}>
            {text.goBack}
          </Button>
        )}
      </div>
    </>
  );
}
