import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { BackupProblem } from '../../../session/backup.ts';
import { sentences } from '../../../wording/text.ts';
import { loadBalance } from '../../core/balance.ts';
import { catchUp, gameId, session } from '../../core/current.ts';
import { words } from '../../core/words.ts';
import { countSetAside } from '../../storage/reading.ts';
import { type Exported, exportAll, importAll } from '../../storage/transfer.ts';
import { Button, Dialog, FileButton } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { dateOf } from '../daily/date-of.ts';
import { download, handOver } from './handing-over.ts';
import { isClearedWhenAway, isOnHomeScreen } from './home-screen.ts';
import { backupWords } from './words.ts';

export function BackupDialog(): JSX.Element {
  const text = backupWords.value;
  const progress = useSignal<number | undefined>(undefined);
  const report = useSignal('');
  /** A file that is made, and waits for one more press. */
  const ready = useSignal<Exported | undefined>(undefined);
  const setAside = useLoaded(countSetAside, [report.value]) ?? 0;
  const onProgress = (share: number): void => void (progress.value = share);
  const run = async (work: () => Promise<string>): Promise<void> => {
    if (progress.value !== undefined) return;
    [progress.value, report.value] = [0, ''];
    report.value = await work().catch(() => text.failed);
    progress.value = undefined;
  };
  const save = async (): Promise<string> => {
    const waiting = ready.value;
    ready.value = undefined;
    const made = waiting ?? (await exportAll(session.value, onProgress));
    const file = new File([made.text], `sjuerkabal-${dateOf(new Date())}.json`, { type: 'application/json' });
    const tried = await handOver(file);
    // A refusal of a fresh press is a refusal of the file itself.
    const outcome = tried === 'needs-press' && waiting ? download(file) : tried;
    if (outcome === 'needs-press') ready.value = made;
    return sentences(text.outcomes[outcome], !made.isWhole && text.notWhole);
  };
  const load = async (file: File): Promise<string> => {
    ready.value = undefined;
    const imported = await importAll(file, onProgress);
    if (!imported.ok) return `${backupProblemText(imported.error)} ${text.nothingChanged}`;
    await Promise.all([loadBalance(), catchUp(gameId.value)]);
    const { added, alreadyHere, undated, photos, tries } = imported.value;
    return sentences(
      (added > 0 || tries === 0) && text.loaded(added),
      alreadyHere > 0 && text.alreadyHere(alreadyHere),
      undated > 0 && text.undated(undated),
      tries > 0 && text.triesAdded(tries),
      photos.added > 0 && text.photosAdded(photos.added),
      photos.passedOver > 0 && text.photosPassedOver(photos.passedOver),
    );
  };
  return (
    <Dialog title={words.value.backup.title}>
      <p>{text.help}</p>
      <Button kind="primary" onClick={() => void run(save)}>
        {text.save}
      </Button>
      <FileButton label={text.load} onChosen={(file) => void run(() => load(file))} />
      {progress.value !== undefined && (
        <progress aria-label={words.value.backup.title} value={progress.value} />
      )}
      <p role="status">{report.value}</p>
      {setAside > 0 && <small>{text.setAside(setAside)}</small>}
      <Keeping />
    </Dialog>
  );
}

/** How safe the games are where they lie. */
function Keeping(): JSX.Element {
  const backup = backupWords.value;
  const isPersisted = useLoaded(
    async () => (navigator.storage as StorageManager | undefined)?.persisted(),
    [],
  );
  if (!isClearedWhenAway() && !isOnHomeScreen())
    return <small>{isPersisted ? backup.persisted : backup.notPersisted}</small>;
  const { title, why, steps } = isOnHomeScreen() ? backup.fetching : backup.moving;
  return (
    <>
      <h3>{title}</h3>
      <p>{why}</p>
      <ol class="steps">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </>
  );
}

function backupProblemText(problem: BackupProblem): string {
  const { problems, gameDamaged, photoDamaged } = backupWords.value;
  if (problem.code === 'backup-photo-damaged') return photoDamaged[problem.place];
  return problem.code === 'backup-game-damaged' ? gameDamaged(problem.number) : problems[problem.code];
}
