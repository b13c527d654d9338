import type { JSX } from 'preact';
import { ok } from '../../../cards/result.ts';
import { describeOptions } from '../../../wording/speech.ts';
import { position } from '../../core/current.ts';
import { closeDialog } from '../../core/dialog.ts';
import { can, whyNot } from '../../core/permission.ts';
import { attempt } from '../../core/play.ts';
import { language, words } from '../../core/words.ts';
import { Dialog } from '../../ui/controls.tsx';

/** Every legal move as a button: a way to play with no dragging, no aiming and no sight of the table. */
export function MovesDialog(): JSX.Element {
  const { speech } = words.value;
  const options = can('move') ? describeOptions(position.value, language.value) : [];
  return (
    <Dialog title={speech.legalMoves}>
      <p>{whyNot('move') ?? speech.options(options.length)}</p>
      {options.map(({ move, text }, index) => (
        <button
          key={move}
          type="button"
          class="listed"
          autofocus={index === 0}
          data-move={move}
          onClick={() => {
            closeDialog();
            attempt(ok(move));
          }}
        >
          {text}
        </button>
      ))}
    </Dialog>
  );
}
