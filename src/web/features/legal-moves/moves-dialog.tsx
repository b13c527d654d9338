import type { JSX } from 'preact';
import { ok } from '../../../cards/result.ts';
import { optionsNow } from '../../core/announcer.ts';
import { closeDialog } from '../../core/dialog.ts';
import { attempt } from '../../core/play.ts';
import { words } from '../../core/words.ts';
import { Dialog } from '../../ui/controls.tsx';

/** Every legal move as a button: a way to play with no dragging, no aiming and no sight of the table. */
export function MovesDialog(): JSX.Element {
  const { speech } = words.value;
  const { heading, options } = optionsNow();
  return (
    <Dialog title={speech.legalMoves}>
      <p>{heading}</p>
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
