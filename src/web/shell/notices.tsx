import { useSignal } from '@preact/signals';
import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { clearNotice, notice } from '../core/notice.ts';
import { words } from '../core/words.ts';
import { isFromNewerVersion } from '../storage/database.ts';
import { isSaving } from '../storage/transactions.ts';
import { CloseButton } from '../ui/controls.tsx';

export function Notices(): JSX.Element {
  const warningClosed = useSignal(false);
  const shown = notice.value;
  return (
    <div class="notices" role="status">
      {!isSaving.value && !warningClosed.value && (
        <div class="notice warning">
          <TriangleAlert />
          <p>{words.value.notice[isFromNewerVersion.value ? 'newerVersion' : 'notSaving']}</p>
          <CloseButton onClose={() => (warningClosed.value = true)} />
        </div>
      )}
      {shown && (
        <div class="notice">
          <p>{shown.text()}</p>
          {shown.action && (
            <button type="button" class="button" onClick={shown.action.run}>
              {shown.action.label()}
            </button>
          )}
          {shown.lasting && <CloseButton onClose={clearNotice} />}
        </div>
      )}
    </div>
  );
}
