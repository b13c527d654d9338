import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's own types for a service worker cannot share a project with the DOM's. */
declare const self: {
  /** The build puts the list of the site's files here. */
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { type: 'window'; includeUncontrolled: true }): Promise<readonly { url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: LastingEvent) => void): void;
};

const { scope } = self.registration;
const ASSETS = `${scope}assets/`;
const FORMER_ASSETS_CACHE = `sjuerkabal-former-assets-${scope}`;
const SITE_CACHE = `sjuerkabal-site-${scope}`;

const site = new PrecacheController({ cacheName: SITE_CACHE });
// oxlint-disable-next-line no-underscore-dangle -- Workbox looks for this name.
site.addToCacheList(self.__WB_MANIFEST);

// A link's query is for the page to read, and never picks another file.
registerRoute(new PrecacheRoute(site, { ignoreURLParametersMatching: [/./u] }));
registerRoute(
  ({ url }) => url.href.startsWith(ASSETS),
  async ({ request }) =>
    (await caches.match(request.url, { cacheName: FORMER_ASSETS_CACHE })) ?? fetch(request),
);

self.addEventListener('install', (event) => void site.install(event));
self.addEventListener('activate', (event) => event.waitUntil(takeOver(event)));
// The only message is a page's word that it is ready for this version.
self.addEventListener('message', (event) => event.waitUntil(stopWaitingIfAlone()));

async function takeOver(event: LastingEvent): Promise<void> {
  // Full storage must not keep the old files from being cleared out.
  await keepFormerAssets().catch(() => undefined);
  await site.activate(event);
  // So that the first visit can go on offline without a reload.
  await self.clients.claim();
}

/** A player who comes back in the middle of an update plays on in the old version, which needs its files. */
async function keepFormerAssets(): Promise<void> {
  await caches.delete(FORMER_ASSETS_CACHE);
  const [kept, former] = await Promise.all([caches.open(SITE_CACHE), caches.open(FORMER_ASSETS_CACHE)]);
  for (const { url } of await kept.keys()) {
    const isLeaving = url.startsWith(ASSETS) && site.getCacheKeyForURL(url) === undefined;
    const response = isLeaving && (await kept.match(url));
    if (response) await former.put(url, response);
  }
}

/** Every tab changes version at once, and another tab may be in use. */
async function stopWaitingIfAlone(): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}
