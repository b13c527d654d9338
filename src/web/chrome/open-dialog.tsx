import type { JSX } from 'preact';
import { type DialogName, openDialog } from '../state/dialog.ts';
import { showNotice } from '../state/notice.ts';
import { words } from '../state/words.ts';
import { LearnDialog } from './learn-dialog.tsx';
import { MenuDialog } from './menu-dialog.tsx';
import { MovesDialog } from './moves-dialog.tsx';
import { NewGameDialog } from './new-game-dialog.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { useLoaded } from './use-loaded.ts';

type DialogView = () => JSX.Element | null;

/** For a dialog that brings much code with it, which the first load should not wait for. */
function fetchedWhenOpened(load: () => Promise<DialogView>): DialogView {
  const giveUp = (): undefined => {
    openDialog.value = undefined;
    showNotice({ text: () => words.value.notice.notFetched, lasting: true });
  };
  return () => {
    const Fetched = useLoaded(() => load().catch(giveUp), []);
    return Fetched ? <Fetched /> : null;
  };
}

const DIALOGS: Record<DialogName, DialogView> = {
  'new-game': () => <NewGameDialog showsRules={false} />,
  rules: () => <NewGameDialog showsRules />,
  menu: MenuDialog,
  learn: LearnDialog,
  settings: SettingsDialog,
  moves: MovesDialog,
  daily: fetchedWhenOpened(async () => (await import('./daily-dialog.tsx')).DailyDialog),
  statistics: fetchedWhenOpened(async () => (await import('./statistics-dialog.tsx')).StatisticsDialog),
  'own-cards': fetchedWhenOpened(async () => (await import('./own-cards-dialog.tsx')).OwnCardsDialog),
  'position-editor': fetchedWhenOpened(async () => (await import('./position-editor.tsx')).PositionEditor),
  share: fetchedWhenOpened(async () => (await import('./share-dialog.tsx')).ShareDialog),
  backup: fetchedWhenOpened(async () => (await import('./backup-dialog.tsx')).BackupDialog),
};

export function OpenDialog(): JSX.Element | null {
  const View = openDialog.value && DIALOGS[openDialog.value];
  return View ? <View /> : null;
}
