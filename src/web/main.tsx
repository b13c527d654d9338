import { render } from 'preact';
import { App } from './app.tsx';
import { announceChanges } from './state/announcer.ts';
import { followAppearance } from './state/appearance.ts';
import { followBackButton } from './state/back-button.ts';
import { followCarrying } from './state/carrying.ts';
import { watchChance } from './state/chance.ts';
import { runClock } from './state/clock.ts';
import { keepDealReady } from './state/dealing.ts';
import { openFirstGame } from './state/first-game.ts';
import { keepFocus } from './state/focus.ts';
import { followHints, prepareHints } from './state/hint.ts';
import { tellOfHomeScreen } from './state/home-screen.ts';
import { followLessons } from './state/lesson.ts';
import { followOtherTabs } from './state/other-tabs.ts';
import { askForPersistence } from './state/persistence.ts';
import { watchPresses } from './state/presses.ts';
import { followReview } from './state/review.ts';
import { playSounds } from './state/sounds.ts';
import { watchStatus } from './state/status.ts';
import { followUpdates } from './state/updates.ts';
import { keepSolutionThroughReload, watchVerdict } from './state/verdict.ts';

async function start(): Promise<void> {
  followAppearance();
  await openFirstGame();
  followOtherTabs();
  runClock();
  watchStatus();
  followHints();
  prepareHints();
  watchChance();
  watchVerdict();
  keepSolutionThroughReload();
  followReview();
  followLessons();
  keepDealReady();
  followCarrying();
  askForPersistence();
  tellOfHomeScreen();
  watchPresses();
  followBackButton();
  keepFocus();
  announceChanges();
  playSounds();
  render(<App />, document.querySelector('#app')!);
  followUpdates();
}

// Not awaited: a game that is fetched for the start imports from this very file, and would wait for it in turn.
if (document.querySelector('#app')) void start();
