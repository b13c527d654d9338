import { reloadSettings } from '../storage/settings.ts';
import { loadBalance } from './balance.ts';
import { catchUp, gameId, otherTabs } from './current.ts';

/** Keeps up with tabs that play the same game, or add to the balance. */
export function followOtherTabs(): void {
  otherTabs().addEventListener('message', ({ data }: MessageEvent<unknown>) => {
    if (data === gameId.value) void catchUp(gameId.value);
    if (!document.hidden) void loadBalance();
  });
  document.addEventListener('visibilitychange', () => document.hidden || void loadBalance());
  // A page that comes back by the Back button has been told nothing meanwhile.
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    reloadSettings();
    void catchUp(gameId.value);
  });
}
