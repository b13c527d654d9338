import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, InvalidArgumentError } from 'commander';
import { isEveryNetwork, networkUrls, ownUrl } from '../addresses.ts';
import { InputError } from '../errors.ts';
import { DEFAULT_PORT, listen } from '../listen.ts';
import { print } from '../output.ts';
import { printNotice } from '../terminal-text.ts';

interface ServeFlags {
  readonly port?: number;
  readonly host: string;
  readonly open: boolean;
}

const LAST_PORT = 65_535;

const HELP = `
The browser keeps saved games per address, so use the same port each time.

Examples:
  kabal serve
  kabal serve --port 8080 --no-open
  kabal serve --host 0.0.0.0      let a phone on your network join`;

export function addServe(program: Command): void {
  program
    .command('serve')
    .summary('play in the browser (the default)')
    .description('Serve the game from this computer and open it in the browser.')
    .option('--port <number>', `the port, or 0 for any free one (default: ${DEFAULT_PORT})`, parsePort)
    .option('--host <address>', 'the address to listen on', parseHost, '127.0.0.1')
    .option('--no-open', 'do not open the browser')
    .addHelpText('after', HELP)
    .action(serve);
}

function parsePort(text: string): number {
  if (/^\d+$/u.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${LAST_PORT}.`);
}

/** Node takes an empty host, as from an unset shell variable, to mean every network. */
function parseHost(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('Give an address, such as 127.0.0.1.');
}

async function serve({ port, host, open }: ServeFlags): Promise<void> {
  const folder = fileURLToPath(new URL('../../web', import.meta.url));
  if (!existsSync(join(folder, 'index.html'))) {
    throw new InputError('The page is not built. Run "npm run build" first.');
  }
  // Loaded late, to keep the other commands quick to start.
  const { createPageServer } = await import('../page-server.ts');
  const bound = await listen(createPageServer(folder), host, port);
  if (port === undefined && bound.port !== DEFAULT_PORT) {
    printNotice(`Port ${DEFAULT_PORT} is in use. Games saved there do not show on port ${bound.port}.`);
  }
  const url = ownUrl(bound);
  print(`Sjuerkabal is at ${url}`, ...linesForPhones(bound), 'Press Ctrl+C to stop.');
  if (open) await openBrowser(url);
}

function linesForPhones(bound: AddressInfo): string[] {
  if (!isEveryNetwork(bound)) return [];
  const urls = networkUrls(bound, networkInterfaces());
  if (urls.length === 0) return ['This computer is on no network, so no phone can reach it.'];
  return urls.map((url, at) => `${at === 0 ? 'On a phone in the same network, open' : 'or'} ${url}`);
}

async function openBrowser(url: string): Promise<void> {
  const explain = (): void => {
    printNotice('No browser could be opened. Open the address above yourself.');
  };
  try {
    const { default: open } = await import('open');
    (await open(url)).once('exit', (status) => {
      if (status !== 0) explain();
    });
  } catch {
    explain();
  }
}
