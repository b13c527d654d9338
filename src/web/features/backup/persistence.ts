import { computed } from '@preact/signals';
import { session } from '../../core/current.ts';
import { changeSettings, settings } from '../../storage/settings.ts';

/** Some browsers put the question to the player, and others grant it once a site has been used for a while. */
const ASK_AGAIN_MS = 7 * 86_400_000;

/** Asks the browser not to clear the games when it is short of room, once there is a game to keep. */
export function askForPersistence(): void {
  computed(() => session.value.started).subscribe((isStarted) => {
    // It is missing on plain http.
    const storage = navigator.storage as StorageManager | undefined;
    if (!isStarted || Math.abs(Date.now() - settings.peek().askedToPersistAt) < ASK_AGAIN_MS) return;
    changeSettings({ askedToPersistAt: Date.now() });
    storage?.persist().catch(() => false);
  });
}
