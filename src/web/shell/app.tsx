import type { JSX } from 'preact';
import { gameId, namedCards, task } from '../core/current.ts';
import { tellNotFetched } from '../core/loading.ts';
import { mode } from '../core/permission.ts';
import { status } from '../core/status.ts';
import { Victory } from '../features/endings/victory.tsx';
import { LessonDock } from '../features/lessons/lesson-dock.tsx';
import { lessonName, spotlight } from '../features/lessons/lesson.ts';
import { guide } from '../features/my-game/guide.ts';
import { ReviewDock } from '../features/review/review-dock.tsx';
import { reviewed } from '../features/review/review.ts';
import { Scoreboard } from '../features/scoreboard/scoreboard.tsx';
import { PastGameDock } from '../features/statistics/past-game-dock.tsx';
import { Table } from '../table/table.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { Announcements } from './announcements.tsx';
import { OpenDialog } from './open-dialog.tsx';
import { Toolbar } from './toolbar.tsx';
import { Tray } from './tray.tsx';

export function App(): JSX.Element {
  const dock = dockOnShow();
  return (
    <div
      class={`app ${mode.value === 'review' ? 'reviewing' : ''} ${dock ? 'docked' : ''}`}
      data-status={status.value}
    >
      <Scoreboard />
      <main class="floor">
        <div class="stage" data-spotlight={spotlight.value}>
          <Table />
          {mode.value === 'won' && !task.value && <Victory key={gameId.value} />}
          <Tray />
          <Announcements />
        </div>
        {dock}
      </main>
      <Toolbar />
      <OpenDialog />
    </div>
  );
}

function dockOnShow(): JSX.Element | null {
  if (reviewed.value) return <ReviewDock line={reviewed.value} />;
  if (mode.value === 'past') return <PastGameDock />;
  if (task.value && (!guide.value || mode.value === 'won')) return <FetchedPracticeDock />;
  if (mode.value === 'won') return null;
  if (lessonName.value) return <LessonDock name={lessonName.value} />;
  return namedCards.value || guide.value ? <FetchedMyGameDock key={gameId.value} /> : null;
}

function FetchedMyGameDock(): JSX.Element | null {
  const fetched = useLoaded(() => import('../features/my-game/dock.tsx').catch(tellNotFetched), []);
  return fetched ? <fetched.MyGameDock /> : null;
}

function FetchedPracticeDock(): JSX.Element | null {
  const fetched = useLoaded(() => import('../features/puzzles/dock.tsx').catch(tellNotFetched), []);
  return fetched ? <fetched.PracticeDock /> : null;
}
