import type { JSX } from 'preact';
import { announcements, announceTable } from '../core/announcer.ts';
import { openDialog } from '../core/dialog.ts';
import { words } from '../core/words.ts';

/** For screen readers. The buttons show when the keyboard reaches them. */
export function Announcements(): JSX.Element {
  const text = words.value.speech;
  return (
    <>
      <p id="table-help" hidden>
        {text.tableHelp}
      </p>
      <button type="button" class="button unseen-until-focused" onClick={announceTable}>
        {text.readTable}
      </button>
      <button type="button" class="button unseen-until-focused" onClick={() => (openDialog.value = 'moves')}>
        {text.legalMoves}
      </button>
      <div class="for-readers" role="log">
        {announcements.value.map(({ key, text: said }) => (
          <p key={key}>{said}</p>
        ))}
      </div>
    </>
  );
}
