import { render } from 'preact';
import { App } from './app.tsx';
import { followAppearance } from './state/appearance.ts';
import { runClock } from './state/clock.ts';
import { openFirstGame } from './state/opening.ts';
import { watchStatus } from './state/status.ts';

followAppearance();
await openFirstGame();
runClock();
watchStatus();
render(<App />, document.querySelector('#app')!);
