import { preview } from '../../core/current.ts';
import { isSaving } from '../../storage/transactions.ts';
import { allWritten } from '../../storage/write-queue.ts';

/** An update was ready when the page opened, and the player has not begun. */
let isJustOpened = false;
let isTouched = false;
/** A newer version has taken over the site's files, and only a reload is left. */
let isOutdated = false;

/** Has the site kept for offline use, and moves to a new version when nobody is looking. */
export function followUpdates(): void {
  // Browsers offer service workers only over https and on localhost.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  for (const type of ['pointerdown', 'keydown', 'click'])
    addEventListener(type, () => (isTouched = true), { capture: true, once: true });
  // After the first paint. If the browser refuses, the game still plays online.
  requestAnimationFrame(() => setTimeout(() => void register().catch(() => undefined)));
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  let isControlled = serviceWorker.controller !== null;
  const registration = await serviceWorker.register('service-worker.js');
  isJustOpened = registration.waiting !== null;
  const tryUpdate = (): void => void updateIfQuiet(registration);

  const watchDownload = (): void => registration.installing?.addEventListener('statechange', tryUpdate);
  registration.addEventListener('updatefound', watchDownload);
  watchDownload();

  serviceWorker.addEventListener('controllerchange', () => {
    // The first to take control has the version that is running.
    isOutdated = isControlled;
    isControlled = true;
    tryUpdate();
  });
  document.addEventListener('visibilitychange', () => {
    isJustOpened = false;
    if (document.hidden) tryUpdate();
    // A browser looks only when a page loads, and an installed game can stay open for weeks.
    else registration.update().catch(() => undefined);
  });
  tryUpdate();
}

async function updateIfQuiet(registration: ServiceWorkerRegistration): Promise<void> {
  await allWritten();
  if (!isQuiet()) return;
  if (isOutdated) location.reload();
  else registration.waiting?.postMessage('ready');
}

/** A reload would bring back the game, but not a dialog or a review. */
function isQuiet(): boolean {
  const isUnattended = document.hidden || (isJustOpened && !isTouched);
  const hasSomethingOpen = document.querySelector('dialog[open]') !== null || preview.value !== undefined;
  return isUnattended && isSaving.value && !hasSomethingOpen;
}
