import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { BackupProblem } from '../../session/backup.ts';
import { loadBalance } from '../state/balance.ts';
import { catchUp, gameId, session } from '../state/current.ts';
import { dateOf } from '../state/daily.ts';
import { words } from '../state/words.ts';
import { countSetAside } from '../storage/reading.ts';
import { exportAll, importAll } from '../storage/transfer.ts';
import { Button, Dialog, FileButton } from './controls.tsx';
import { useLoaded } from './use-loaded.ts';

/** Time for the browser to start the download. */
const ADDRESS_LIFE_MS = 60_000;

function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}

export function BackupDialog(): JSX.Element {
  const text = words.value.backup;
  const progress = useSignal<number | undefined>(undefined);
  const report = useSignal('');
  const setAside = useLoaded(countSetAside, [report.value]) ?? 0;
  const isPersisted = useLoaded(
    async () => (navigator.storage as StorageManager | undefined)?.persisted(),
    [],
  );
  const onProgress = (share: number): void => void (progress.value = share);
  const run = async (work: () => Promise<string>): Promise<void> => {
    if (progress.value !== undefined) return;
    [progress.value, report.value] = [0, ''];
    report.value = await work().catch(() => text.failed);
    progress.value = undefined;
  };
  const save = async (): Promise<string> => {
    download(await exportAll(session.value, onProgress), `sjuerkabal-${dateOf(new Date())}.json`);
    return text.saved;
  };
  const load = async (file: File): Promise<string> => {
    const imported = await importAll(file, onProgress);
    if (!imported.ok) return `${backupProblemText(imported.error)} ${text.nothingChanged}`;
    await Promise.all([loadBalance(), catchUp(gameId.value)]);
    return text.loaded(imported.value.added, imported.value.alreadyHere);
  };
  return (
    <Dialog title={text.title}>
      <p>{text.help}</p>
      <Button kind="primary" onClick={() => void run(save)}>
        {text.save}
      </Button>
      <FileButton label={text.load} onChosen={(file) => void run(() => load(file))} />
      {progress.value !== undefined && <progress aria-label={text.title} value={progress.value} />}
      <p role="status">{report.value}</p>
      <small>
        {isPersisted ? text.persisted : text.notPersisted} {setAside > 0 && text.setAside(setAside)}
      </small>
    </Dialog>
  );
}

function backupProblemText(problem: BackupProblem): string {
  const { problems, gameDamaged } = words.value.backup;
  return problem.code === 'backup-game-damaged' ? gameDamaged(problem.number) : problems[problem.code];
}
