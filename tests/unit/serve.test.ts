import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { describe, expect, it, onTestFinished } from 'vitest';
import { networkUrls, ownUrl } from '../../src/cli/addresses.ts';
import { DEFAULT_PORT } from '../../src/cli/listen.ts';
import { kabal, startKabal } from '../support/command.ts';

async function firstLine(stream: Readable): Promise<string> {
  for await (const line of createInterface(stream)) return line;
  throw new Error('The command ended without printing a line');
}

async function serve(args: string[], env = process.env) {
  const child = startKabal(args, env);
  onTestFinished(() => void child.kill());
  const [url] = /http:\S+/.exec(await firstLine(child.stdout))!;
  return { child, url };
}

function occupy(port: number) {
  const server = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => void server.close());
  return server;
}

describe('kabal serve', () => {
  it.each([['serve --port 0 --no-open'], ['--port 0 --no-open']])(
    'as "kabal %s" serves only the page',
    async (line) => {
      const { url } = await serve(line.split(' '));
      expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
      const page = await (await fetch(url)).text();
      const [, script] = /<script type="module"[^>]* src="([^"]+)"/.exec(page)!;
      expect((await fetch(new URL(script, url))).headers.get('cache-control')).toContain('immutable');
      for (const path of ['cli/main.js', 'index.js', 'package.json']) {
        expect((await fetch(url + path)).status).toBe(404);
      }
    },
  );

  it('moves on from a busy default port, and says what that means for saved games', async () => {
    // If it cannot be occupied, it is busy already.
    await once(occupy(DEFAULT_PORT), 'listening').catch(() => {});
    const { child, url } = await serve(['--no-open']);
    expect(Number(new URL(url).port)).not.toBe(DEFAULT_PORT);
    expect(await firstLine(child.stderr)).toContain('Games saved there');
    expect((await fetch(url)).status).toBe(200);
  });

  it('refuses a busy port that was asked for', async () => {
    const server = occupy(0);
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;
    expect(await kabal('serve', '--port', String(port), '--no-open')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is in use`),
    });
  });

  // Only on Linux does an empty PATH keep a real browser from opening.
  it.runIf(process.platform === 'linux')('keeps serving when no browser opens', async () => {
    const { child, url } = await serve(['--port', '0'], { PATH: '/nonexistent' });
    expect(await firstLine(child.stderr)).toContain('No browser could be opened');
    expect((await fetch(url)).status).toBe(200);
  });
});

describe('the address for a phone', () => {
  const interfaces = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    wifi: [
      { address: 'fe80::1', family: 'IPv6', internal: false },
      { address: '2001:db8::7', family: 'IPv6', internal: false },
      { address: '192.0.2.7', family: 'IPv4', internal: false },
    ],
  };

  it.each([
    ['0.0.0.0', 'IPv4', ['http://192.0.2.7:7052/']],
    ['::', 'IPv6', ['http://192.0.2.7:7052/', 'http://[2001:db8::7]:7052/']],
  ])('is each one that %s listens on', (address, family, urls) => {
    const bound = { address, family, port: 7052 };
    expect([ownUrl(bound), networkUrls(bound, interfaces)]).toEqual(['http://127.0.0.1:7052/', urls]);
  });

  it.each(['0.0.0.0', '127.0.0.1'])(
    'is printed after the own one only for every network: %s',
    async (host) => {
      const child = startKabal(['serve', '--host', host, '--port', '0', '--no-open']);
      onTestFinished(() => void child.kill());
      let printed = '';
      for await (const line of createInterface(child.stdout)) {
        if (line.includes('Ctrl+C')) break;
        printed += `${line}\n`;
      }
      const outward = Object.values(networkInterfaces())
        .flat()
        .filter(({ internal, family }) => host === '0.0.0.0' && !internal && family === 'IPv4');
      const hosts = printed.match(/http:\S+/g)!.map((url) => new URL(url).hostname);
      expect(hosts).toEqual(['127.0.0.1', ...new Set(outward.map(({ address }) => address))]);
    },
  );
});
