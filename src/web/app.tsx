import type { JSX } from 'preact';
import { NewGameDialog } from './chrome/new-game-dialog.tsx';
import { Scoreboard } from './chrome/scoreboard.tsx';
import { SettingsDialog } from './chrome/settings-dialog.tsx';
import { Toolbar } from './chrome/toolbar.tsx';
import { Tray } from './chrome/tray.tsx';
import { Victory } from './chrome/victory.tsx';
import { openDialog } from './state/dialog.ts';
import { status } from './state/status.ts';
import { Table } from './table/table.tsx';

export function App(): JSX.Element {
  const dialog = openDialog.value;
  return (
    <div class="app" data-status={status.value}>
      <Scoreboard />
      <main class="stage">
        <Table />
        {status.value === 'won' && <Victory />}
        <Tray />
      </main>
      <Toolbar />
      {(dialog === 'new-game' || dialog === 'rules') && <NewGameDialog showsRules={dialog === 'rules'} />}
      {dialog === 'settings' && <SettingsDialog />}
    </div>
  );
}
