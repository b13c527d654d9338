import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request, type RequestOptions } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, it } from 'vitest';
import { listen } from '../../src/cli/listen.ts';
import { createPageServer } from '../../src/cli/page-server.ts';

const folder = mkdtempSync(join(tmpdir(), 'kabal-'));
const PAGE_FILES = ['index.html', 'icon.svg', 'gone.txt', 'assets/main-a1b2.js', 'assets/main-a1b2.css'];
const OTHER_FILES = ['outside.txt', 'web-old/file.txt', 'web/.env', 'web/.git/config', 'web/assets/.hidden'];
for (const name of [...PAGE_FILES.map((file) => `web/${file}`), ...OTHER_FILES]) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), name);
}
const server = createPageServer(join(folder, 'web'));
const { port } = await listen(server, '127.0.0.1', 0);

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Not `fetch`, which would tidy the path before sending it. */
async function ask(path: string, options: RequestOptions = {}) {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, agent: false, ...options }).end(),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe('the page server', () => {
  it.each([
    ['/', 'index.html', 'text/html', 'no-cache'],
    ['/?deal=42&from=/.x', 'index.html', 'text/html', 'no-cache'],
    ['/icon.svg', 'icon.svg', 'image/svg+xml', 'no-cache'],
    ['/assets/main-a1b2.js', 'assets/main-a1b2.js', 'text/javascript', 'immutable'],
    ['/assets/main-a1b2.css', 'assets/main-a1b2.css', 'text/css', 'immutable'],
  ])('answers %s with %s', async (path, file, type, caching) => {
    const { status, headers, body } = await ask(path);
    expect([status, body]).toEqual([200, `web/${file}`]);
    expect(headers['content-type']).toContain(type);
    expect(headers['cache-control']).toContain(caching);
  });

  it('sends a policy that forbids framing and reaches workers', async () => {
    for (const path of ['/', '/assets/main-a1b2.js']) {
      const policy = (await ask(path)).headers['content-security-policy'];
      expect(policy).toMatch(/^default-src 'none';.* frame-ancestors 'none'$/u);
      expect(policy).not.toContain('unsafe');
    }
  });

  it.each([
    '/missing',
    '/assets/',
    '/.env',
    '/%2Eenv',
    '/.git/config',
    '/assets/.hidden',
    '/../outside.txt',
    '/%2e%2e/outside.txt',
    '/assets/..%2f..%2foutside.txt',
    '/..\\outside.txt',
    '/../web-old/file.txt',
    '/index.html%00',
    '/%',
  ])('has nothing at %s', async (path) => {
    expect(await ask(path)).toMatchObject({ status: 404, body: 'Not Found' });
  });

  it('answers HEAD without a body', async () => {
    expect(await ask('/', { method: 'HEAD' })).toMatchObject({ status: 200, body: '' });
  });

  it.each(['POST', 'PUT', 'DELETE'])('refuses %s', async (method) => {
    expect(await ask('/', { method })).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
  });

  it('tells a browser that its copy is still good', async () => {
    const { headers } = await ask('/');
    expect((await ask('/', { headers: { 'if-none-match': headers.etag } })).status).toBe(304);
  });

  it('survives a backward range', async () => {
    expect((await ask('/', { headers: { range: 'bytes=9-2' } })).body).toBe('web/index.html');
  });

  it('survives a rebuild that removes a file', async () => {
    rmSync(join(folder, 'web/gone.txt'));
    expect((await ask('/gone.txt')).status).toBe(404);
  });
});
