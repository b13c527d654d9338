import type { JSX } from 'preact';
import { type DialogName, openDialog } from '../core/dialog.ts';
import { tellNotFetched } from '../core/loading.ts';
import { LearnDialog } from '../features/lessons/learn-dialog.tsx';
import { MovesDialog } from '../features/ranking/moves-dialog.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { MenuDialog } from './menu-dialog.tsx';

type DialogView = () => JSX.Element | null;

/** For a dialog that brings much code with it, which the first load should not wait for. */
function fetchedWhenOpened(
  load: () => Promise<DialogView>,
  atHand?: () => DialogView | undefined,
): DialogView {
  const giveUp = (): undefined => {
    openDialog.value = undefined;
    tellNotFetched();
  };
  return () => {
    const Fetched = useLoaded(() => load().catch(giveUp), []) ?? atHand?.();
    return Fetched ? <Fetched /> : null;
  };
}

/** Lets the first deal land before anything else is fetched. */
const PREFETCH_DELAY_MS = 2500;

type NewGameViews = Record<'NewGameDialog' | 'RulesDialog', DialogView>;

let newGameViews: NewGameViews | undefined;

async function loadNewGame(): Promise<NewGameViews> {
  return (newGameViews = await import('../features/new-game/new-game-dialog.tsx'));
}

/** New game is opened so often that it should never be waited for. A failure is told when it is opened. */
export function prefetchNewGame(): void {
  setTimeout(() => void loadNewGame().catch(() => undefined), PREFETCH_DELAY_MS);
}

const DIALOGS: Record<DialogName, DialogView> = {
  'new-game': fetchedWhenOpened(
    async () => (await loadNewGame()).NewGameDialog,
    () => newGameViews?.NewGameDialog,
  ),
  rules: fetchedWhenOpened(async () => (await loadNewGame()).RulesDialog),
  menu: MenuDialog,
  learn: LearnDialog,
  puzzles: fetchedWhenOpened(async () =>
    (await import('../features/puzzles/puzzles-dialog.tsx')).loadPuzzlesDialog(),
  ),
  settings: fetchedWhenOpened(
    async () => (await import('../features/settings/settings-dialog.tsx')).SettingsDialog,
  ),
  moves: MovesDialog,
  daily: fetchedWhenOpened(async () => (await import('../features/daily/daily-dialog.tsx')).DailyDialog),
  statistics: fetchedWhenOpened(
    async () => (await import('../features/statistics/statistics-dialog.tsx')).StatisticsDialog,
  ),
  'my-game': fetchedWhenOpened(async () =>
    (await import('../features/my-game/start-dialog.tsx')).loadStartDialog(),
  ),
  'position-editor': fetchedWhenOpened(
    async () => (await import('../features/my-game/editor/editor-dialog.tsx')).EditorDialog,
  ),
  'step-list': fetchedWhenOpened(
    async () => (await import('../features/my-game/step-list-dialog.tsx')).StepListDialog,
  ),
  share: fetchedWhenOpened(async () => (await import('../features/share/share-dialog.tsx')).ShareDialog),
  looks: fetchedWhenOpened(async () => (await import('../features/looks/looks-dialog.tsx')).LooksDialog),
  backup: fetchedWhenOpened(async () => (await import('../features/backup/backup-dialog.tsx')).BackupDialog),
};

export function OpenDialog(): JSX.Element | null {
  const View = openDialog.value && DIALOGS[openDialog.value];
  return View ? <View /> : null;
}
