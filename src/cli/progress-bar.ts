import { grouped } from './figures.ts';

export interface ProgressBar {
  update(done: number): void;
  /** Makes way for a line of output. The bar comes back by itself. */
  clear(): void;
  stop(): void;
}

export const NO_BAR: ProgressBar = { update() {}, clear() {}, stop() {} };

export function canShowProgress(): boolean {
  return process.stderr.isTTY && process.env.TERM !== 'dumb';
}

/** A bar on standard error if that is a terminal, or only a count when the total is not known. */
export async function startProgressBar(total: number | undefined, done = 0): Promise<ProgressBar> {
  if (!canShowProgress()) return NO_BAR;
  const { MultiBar } = await import('cli-progress');
  // Unlike SingleBar, this does not put the cursor back where it began, above what has been printed since.
  const bars = new MultiBar({
    format: total === undefined ? '{done} deals' : '{bar} {done} of {all} deals, {eta_formatted} left',
    barsize: 24,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    etaBuffer: 500,
    forceRedraw: true,
    clearOnComplete: true,
    // These two leave the terminal's settings and the signals alone.
    linewrap: true,
    gracefulExit: false,
    formatTime: (seconds) => (Number.isFinite(seconds) ? roughDuration(seconds) : '…'),
  });
  const bar = bars.create(total ?? 0, done, { done: grouped(done), all: grouped(total ?? 0) });
  return {
    update: (count) => bar.update(count, { done: grouped(count) }),
    clear: () => process.stderr.write('\r\u001B[K'),
    stop: () => bars.stop(),
  };
}

function roughDuration(seconds: number): string {
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
