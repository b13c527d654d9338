import { useEffect } from 'preact/hooks';

/** Keeps the screen on, where the browser can. The browser lets go each time that the page is hidden. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return undefined;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    // It is refused on a low battery, and the steps work all the same.
    const request = (): void => {
      if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void held?.then((lock) => lock?.release());
    };
  }, [isWanted]);
}
