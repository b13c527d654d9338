import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { LaunchOptions } from '@playwright/test';
import { findBrowser } from '../../../scripts/browser.mjs';

const KABAL = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));

export function launchOptions(): LaunchOptions {
  const executablePath = findBrowser();
  if (executablePath === undefined) throw new Error('No Chromium or Chrome was found. Run "npm test".');
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}

/** Runs the built `kabal serve` on a free port. */
export async function servePage(): Promise<{ url: string; stop: () => void }> {
  const server = spawn(process.execPath, [KABAL, 'serve', '--port', '0', '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/\S+/u.exec(line)?.[0];
    if (url !== undefined) return { url, stop: () => void server.kill() };
  }
  throw new Error('kabal serve ended without an address. Is the page built?');
}
