// Safari deletes a site's storage after seven days without a visit, unless the site is on the home screen. There
// it starts empty, since it shares nothing with Safari.
import { isExercise } from '../../../session/record.ts';
import { gameId, session } from '../../core/current.ts';
import { openDialog } from '../../core/dialog.ts';
import { clearNotice, notice, showNotice } from '../../core/notice.ts';
import { words } from '../../core/words.ts';
import { latestGames } from '../../storage/reading.ts';
import { changeSettings, settings } from '../../storage/settings.ts';

/** This many moves are something to lose. */
const MOVES_WORTH_TELLING = 10;

/** Every browser on an iPhone or an iPad is Safari underneath, and an iPad gives itself out as a Mac. */
const isSafari = (): boolean => /AppleWebKit(?!.*(?:Chrom|Android))/u.test(navigator.userAgent);

export function isInstalled(): boolean {
  const { standalone } = navigator as { standalone?: boolean };
  return standalone === true || matchMedia('(display-mode: standalone)').matches;
}

export function isOnHomeScreen(): boolean {
  return isSafari() && isInstalled();
}

export function isClearedWhenAway(): boolean {
  return isSafari() && !isInstalled();
}

function tellOnce(what: 'clearedWhenAway' | 'startsEmpty'): void {
  if (settings.peek().toldOfHomeScreen || notice.peek() !== undefined) return;
  changeSettings({ toldOfHomeScreen: true });
  const run = (): void => {
    clearNotice();
    openDialog.value = 'backup';
  };
  showNotice({
    text: () => words.value.homeScreen[what],
    action: { label: () => words.value.notice.showMe, run },
    lasting: true,
  });
}

/** In Safari it is said between two games, or on coming back to one. On the home screen it is said at the first start. */
export function tellOfHomeScreen(): void {
  if (!isSafari() || settings.peek().toldOfHomeScreen) return;
  if (isInstalled()) {
    void latestGames('savedAt', 1, ({ steps }) => steps.length > 0).then(([played]) =>
      played ? changeSettings({ toldOfHomeScreen: true }) : tellOnce('startsEmpty'),
    );
    return;
  }
  const movesByGame = new Map<string, number>();
  session.subscribe(({ record }) => movesByGame.set(record.id, record.steps.length));
  gameId.subscribe(() => {
    const { started, record } = session.peek();
    const moves = [...movesByGame.values()].reduce((sum, count) => sum + count);
    const isPause = !started || movesByGame.size === 1;
    if (moves >= MOVES_WORTH_TELLING && isPause && !isExercise(record)) tellOnce('clearedWhenAway');
  });
}
