import { signal } from '@preact/signals';

/** The texts are functions, so that a notice follows a change of language. */
export interface Notice {
  readonly text: () => string;
  readonly action?: { readonly label: () => string; readonly run: () => void };
  /** It stays until it is closed or the next move is made. */
  readonly lasting?: boolean;
}

// Long enough for a child to read two short sentences.
const READING_MS = 7000;

export const notice = signal<Notice | undefined>(undefined);
let timer: number | undefined;

export function showNotice(next: Notice | undefined): void {
  clearTimeout(timer);
  notice.value = next;
  if (next !== undefined && !next.lasting) timer = window.setTimeout(clearNotice, READING_MS);
}

export function clearNotice(): void {
  showNotice(undefined);
}
