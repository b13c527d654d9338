// How a file that the page has made leaves the browser.
import { isInstalled } from './home-screen.ts';

/** Time for the browser to start the download. */
const ADDRESS_LIFE_MS = 60_000;

/** `needs-press`: making the file took so long that the browser no longer takes it for the player's own wish. */
export type Handover = 'downloaded' | 'shared' | 'cancelled' | 'needs-press';

/** A download goes nowhere in a home-screen app on iOS, so there the file goes to the share sheet. */
export async function handOver(file: File): Promise<Handover> {
  const files = [file];
  if (!isInstalled() || !('canShare' in navigator) || !navigator.canShare({ files })) return download(file);
  try {
    await navigator.share({ files });
    return 'shared';
  } catch (error) {
    const { name } = error as DOMException;
    if (name === 'AbortError') return 'cancelled';
    if (name === 'NotAllowedError') return 'needs-press';
    throw error;
  }
}

export function download(file: File): Handover {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
  return 'downloaded';
}
