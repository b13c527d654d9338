import type { JSX } from 'preact';
import { FinishOffer, StuckPanel } from './chrome/endings.tsx';
import { NewGameDialog } from './chrome/new-game-dialog.tsx';
import { Notices } from './chrome/notices.tsx';
import { Scoreboard } from './chrome/scoreboard.tsx';
import { SettingsDialog } from './chrome/settings-dialog.tsx';
import { Toolbar } from './chrome/toolbar.tsx';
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
        <div class="tray">
          <Notices />
          {status.value === 'stuck' && <StuckPanel />}
          <FinishOffer />
        </div>
      </main>
      <Toolbar />
      {(dialog === 'new-game' || dialog === 'rules') && <NewGameDialog showsRules={dialog === 'rules'} />}
      {dialog === 'settings' && <SettingsDialog />}
    </div>
  );
}
