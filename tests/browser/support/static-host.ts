import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { builtSite, type Site } from '../../support/built-site.ts';
import { test as base } from './table.ts';

const SUB_PATH = '/games/kabal/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.txt': 'text/plain',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** The site as a later build would leave it, without the wait for one: a changed page, and no script by its old name. */
export function laterSite(): Site {
  const site = builtSite();
  const scripts = [...site.keys()].flatMap((address) => /^assets\/(.+\.js)$/u.exec(address)?.[1] ?? []);
  const rename = (text: string) => scripts.reduce((all, name) => all.replaceAll(name, `later-${name}`), text);
  const revise = (text: string) =>
    rename(text).replaceAll(/"revision":"(?=\w+","url":"index\.html")/gu, '$&later');
  return new Map(
    [...site].map(([address, body]) => [
      rename(address),
      /\.(?:js|html)$/u.test(address) ? revise(String(body)) : body,
    ]),
  );
}

/** A plain file server with the site under a sub-path. It sends no policy, and lets the browser cache nothing. */
export class StaticHost {
  site = builtSite();

  readonly #server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const address = pathname.slice(SUB_PATH.length) || 'index.html';
    const body = pathname.startsWith(SUB_PATH) && this.site.get(address);
    if (!body) response.writeHead(404).end();
    else
      response
        .writeHead(200, { 'Content-Type': TYPES[extname(address)], 'Cache-Control': 'no-store' })
        .end(body);
  });

  home = '';

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.home = `http://127.0.0.1:${this.#server.address().port}${SUB_PATH}`;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }
}

/** Its pages come from a static host, not from `kabal serve`. */
export const test = base.extend<{ host: StaticHost }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = new StaticHost();
    await host.start();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.home),
});
