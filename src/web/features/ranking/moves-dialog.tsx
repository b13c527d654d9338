import type { JSX } from 'preact';
import { ok } from '../../../cards/result.ts';
import type { Move } from '../../../engine/move.ts';
import { optionsNow } from '../../core/announcer.ts';
import { game, isViewUnsure, position } from '../../core/current.ts';
import { closeDialog } from '../../core/dialog.ts';
import { attempt } from '../../core/play.ts';
import { words } from '../../core/words.ts';
import { Dialog, Switch } from '../../ui/controls.tsx';
import { playedMove, reviewed, shownStep } from '../review/review.ts';
import { MoveList } from './move-list.tsx';
import { ranking, shownPosition, wantsChances } from './ranking.ts';

export function MovesDialog(): JSX.Element {
  return reviewed.value ? <MovesThen /> : <MovesNow />;
}

/** Every legal move as a button: a way to play with no dragging, no aiming and no sight of the table. */
function MovesNow(): JSX.Element {
  const { speech, ranking: text } = words.value;
  const { heading, options } = optionsNow();
  const play = (move: Move): void => {
    closeDialog();
    attempt(ok(move));
  };
  return (
    <Dialog title={speech.legalMoves}>
      {options.length > 0 && !isViewUnsure.value && (
        <Switch
          label={text.show}
          help={text.showHelp}
          value={wantsChances.value}
          onChange={(isOn) => (wantsChances.value = isOn)}
        />
      )}
      <Progress idle={wantsChances.value ? undefined : heading} />
      {options.length > 0 && (
        <MoveList key={JSON.stringify(position.value)} position={position.value} onPlay={play} />
      )}
    </Dialog>
  );
}

function MovesThen(): JSX.Element {
  const { speech, ranking: text } = words.value;
  const [step, shown] = [shownStep.value, shownPosition.value];
  const hasMoves = game.value.legalMoves(shown).length > 0;
  return (
    <Dialog title={playedMove.value ? text.choicesAt(step + 1) : speech.legalMoves}>
      <Progress idle={hasMoves ? undefined : speech.options(0)} />
      {hasMoves && <MoveList key={JSON.stringify(shown)} position={shown} played={playedMove.value} />}
    </Dialog>
  );
}

/** `idle` is what to say when no figures are wanted. */
function Progress({ idle }: { idle: string | undefined }): JSX.Element {
  return (
    <p class="ranking-progress" role="status">
      {idle ?? words.value.ranking.stages[ranking.value?.stage ?? 'rough']}
    </p>
  );
}
