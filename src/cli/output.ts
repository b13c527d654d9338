import { once } from 'node:events';
import { Option } from 'commander';

export interface OutputFlags {
  readonly json?: true;
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON for programs, one line per result');
}

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** Waits for a slow reader, so that a long run's output does not pile up in memory. */
export async function printPatiently(lines: readonly string[]): Promise<void> {
  if (lines.length > 0 && !process.stdout.write(`${lines.join('\n')}\n`)) await once(process.stdout, 'drain');
}

export function printJson(fields: object): void {
  print(JSON.stringify(fields));
}

/** `hasColors` honours NO_COLOR and TERM=dumb. */
export function outputTakesColour(): boolean {
  return process.stdout.isTTY && process.stdout.hasColors();
}

/** A reader such as `head` may leave as soon as it has enough, and that is no fault. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}
