import type { JSX } from 'preact';
import { Announcements } from './chrome/announcements.tsx';
import { LessonDock } from './chrome/lesson-dock.tsx';
import { OpenDialog } from './chrome/open-dialog.tsx';
import { PastGameDock } from './chrome/past-game-dock.tsx';
import { RealCardsDock } from './chrome/real-cards-dock.tsx';
import { ReviewDock } from './chrome/review-dock.tsx';
import { Scoreboard } from './chrome/scoreboard.tsx';
import { Toolbar } from './chrome/toolbar.tsx';
import { Tray } from './chrome/tray.tsx';
import { Victory } from './chrome/victory.tsx';
import { gameId, namedCards } from './state/current.ts';
import { lessonName, spotlight } from './state/lesson.ts';
import { mode } from './state/permission.ts';
import { reviewed } from './state/review.ts';
import { status } from './state/status.ts';
import { Table } from './table/table.tsx';

export function App(): JSX.Element {
  const celebrates = mode.value === 'won';
  return (
    <div
      class={`app ${mode.value === 'review' ? 'reviewing' : ''} ${celebrates ? 'celebrating' : ''}`}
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
      <OpenDialog />
    </div>
  );
}

function Dock(): JSX.Element | null {
  if (reviewed.value) return <ReviewDock line={reviewed.value} />;
  if (mode.value === 'past') return <PastGameDock />;
  if (mode.value === 'won') return null;
  if (lessonName.value) return <LessonDock name={lessonName.value} />;
  return namedCards.value ? <RealCardsDock key={gameId.value} named={namedCards.value} /> : null;
}
