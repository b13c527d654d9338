import type { JSX } from 'preact';
import { Announcements } from './chrome/announcements.tsx';
import { BackupDialog } from './chrome/backup-dialog.tsx';
import { DailyDialog } from './chrome/daily-dialog.tsx';
import { LearnDialog } from './chrome/learn-dialog.tsx';
import { LessonDock } from './chrome/lesson-dock.tsx';
import { MenuDialog } from './chrome/menu-dialog.tsx';
import { MovesDialog } from './chrome/moves-dialog.tsx';
import { NewGameDialog } from './chrome/new-game-dialog.tsx';
import { OwnCardsDialog } from './chrome/own-cards-dialog.tsx';
import { RealCardsDock } from './chrome/real-cards-dock.tsx';
import { ReviewDock } from './chrome/review-dock.tsx';
import { Scoreboard } from './chrome/scoreboard.tsx';
import { SettingsDialog } from './chrome/settings-dialog.tsx';
import { ShareDialog } from './chrome/share-dialog.tsx';
import { StatisticsDialog } from './chrome/statistics-dialog.tsx';
import { Toolbar } from './chrome/toolbar.tsx';
import { Tray } from './chrome/tray.tsx';
import { Victory } from './chrome/victory.tsx';
import { gameId, namedCards } from './state/current.ts';
import { type DialogName, openDialog } from './state/dialog.ts';
import { lessonName, spotlight } from './state/lesson.ts';
import { reviewed } from './state/review.ts';
import { status } from './state/status.ts';
import { Table } from './table/table.tsx';

const DIALOGS: Record<DialogName, () => JSX.Element> = {
  'new-game': () => <NewGameDialog showsRules={false} />,
  rules: () => <NewGameDialog showsRules />,
  menu: MenuDialog,
  daily: DailyDialog,
  learn: LearnDialog,
  settings: SettingsDialog,
  statistics: StatisticsDialog,
  'own-cards': OwnCardsDialog,
  share: ShareDialog,
  backup: BackupDialog,
  moves: MovesDialog,
};

export function App(): JSX.Element {
  const OpenDialog = openDialog.value && DIALOGS[openDialog.value];
  const line = reviewed.value;
  const celebrates = status.value === 'won' && line === undefined;
  return (
    <div
      class={`app ${line ? 'reviewing' : ''} ${celebrates ? 'celebrating' : ''}`}
      data-status={status.value}
    >
      <Scoreboard />
      <main class="floor">
        <div class="stage" data-spotlight={spotlight.value}>
          <Table />
          {celebrates && <Victory />}
          <Tray />
          <Announcements />
        </div>
        <Dock />
      </main>
      <Toolbar />
      {OpenDialog && <OpenDialog />}
    </div>
  );
}

function Dock(): JSX.Element | null {
  if (reviewed.value) return <ReviewDock line={reviewed.value} />;
  if (status.value === 'won') return null;
  if (lessonName.value) return <LessonDock name={lessonName.value} />;
  return namedCards.value ? <RealCardsDock key={gameId.value} named={namedCards.value} /> : null;
}
