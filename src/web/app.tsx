import type { JSX } from 'preact';
import { DailyDialog } from './chrome/daily-dialog.tsx';
import { LearnDialog } from './chrome/learn-dialog.tsx';
import { LessonDock } from './chrome/lesson-dock.tsx';
import { MenuDialog } from './chrome/menu-dialog.tsx';
import { NewGameDialog } from './chrome/new-game-dialog.tsx';
import { ReviewDock } from './chrome/review-dock.tsx';
import { Scoreboard } from './chrome/scoreboard.tsx';
import { SettingsDialog } from './chrome/settings-dialog.tsx';
import { Toolbar } from './chrome/toolbar.tsx';
import { Tray } from './chrome/tray.tsx';
import { Victory } from './chrome/victory.tsx';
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
};

export function App(): JSX.Element {
  const OpenDialog = openDialog.value && DIALOGS[openDialog.value];
  const line = reviewed.value;
  const celebrates = status.value === 'won' && line === undefined;
  const lesson = status.value === 'won' ? undefined : lessonName.value;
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
        </div>
        {line ? <ReviewDock line={line} /> : lesson && <LessonDock name={lesson} />}
      </main>
      <Toolbar />
      {OpenDialog && <OpenDialog />}
    </div>
  );
}
