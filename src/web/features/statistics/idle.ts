import { position } from '../../core/current.ts';
import { openDialog } from '../../core/dialog.ts';
import { isThinking, onThinkingChange } from '../../workers/background-worker.ts';

const IDLE_MS = 20_000;
const IDLE_WHEN_AWAITED_MS = 2000;
const SIGNS_OF_LIFE = [
  'pointerdown',
  'pointermove',
  'click',
  'keydown',
  'input',
  'wheel',
  'visibilitychange',
];

/** These dialogs show what the appraisals find. */
const isAwaited = (): boolean => openDialog.peek() === 'statistics' || openDialog.peek() === 'puzzles';

/** Has past games appraised while the page is on show and nothing else happens. Anything else calls it off at once. */
export function appraiseWhenIdle(): void {
  let timer: number | undefined;
  let working: AbortController | undefined;
  const work = async (): Promise<void> => {
    const { signal } = (working = new AbortController());
    // Nobody has asked for it, so nobody is told if it cannot be fetched.
    const fetched = await import('./appraising.ts').catch(() => undefined);
    await fetched?.appraisePastGames(signal, isAwaited());
  };
  const waitAnew = (): void => {
    working?.abort();
    clearTimeout(timer);
    if (document.hidden || isThinking()) return;
    const wait = isAwaited() ? IDLE_WHEN_AWAITED_MS : IDLE_MS;
    timer = window.setTimeout(() => void work(), wait);
  };
  for (const type of SIGNS_OF_LIFE) addEventListener(type, waitAnew, { capture: true, passive: true });
  onThinkingChange(waitAnew);
  openDialog.subscribe(waitAnew);
  position.subscribe(waitAnew);
}
