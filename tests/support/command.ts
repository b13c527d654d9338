import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

/** The built command, which `npm test` brings up to date first. */
export const KABAL = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export function startKabal(args: string[], env = process.env) {
  return spawn(process.execPath, [KABAL, ...args], { env, stdio: ['ignore', 'pipe', 'pipe'] });
}

export async function kabal(...args: string[]) {
  const child = startKabal(args);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}
