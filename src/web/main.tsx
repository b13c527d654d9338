import { render } from 'preact';
import { App } from './app.tsx';
import { followAppearance } from './state/appearance.ts';
import { watchChance } from './state/chance.ts';
import { runClock } from './state/clock.ts';
import { followHints, prepareHints } from './state/hint.ts';
import { followOtherTabs, openFirstGame } from './state/opening.ts';
import { watchStatus } from './state/status.ts';

followAppearance();
await openFirstGame();
followOtherTabs();
runClock();
watchStatus();
followHints();
prepareHints();
watchChance();
render(<App />, document.querySelector('#app')!);
