import type { JSX } from 'preact';
import { ok } from '../../cards/result.ts';
import { describeOptions } from '../../wording/speech.ts';
import { awaitsName, position } from '../state/current.ts';
import { closeDialog } from '../state/dialog.ts';
import { attempt } from '../state/play.ts';
import { language, words } from '../state/words.ts';
import { Dialog } from './controls.tsx';

/** Every legal move as a button: a way to play with no dragging, no aiming and no sight of the table. */
export function MovesDialog(): JSX.Element {
  const { speech } = words.value;
  const options = awaitsName.value ? [] : describeOptions(position.value, language.value);
  return (
    <Dialog title={speech.legalMoves}>
      <p>{speech.options(options.length)}</p>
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
