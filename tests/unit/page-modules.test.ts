import { readdirSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';

const ENTRIES = ['main.tsx', 'polyfills.ts', 'service-worker.ts', 'workers/worker.ts'];
const BROWSER = [
  'addEventListener',
  'BroadcastChannel',
  'document',
  'history',
  'indexedDB',
  'localStorage',
  'location',
  'matchMedia',
  'MessageChannel',
  'navigator',
  'sessionStorage',
  'Worker',
];

afterEach(() => vi.unstubAllGlobals());

it('touches nothing in the browser by importing the page: only its entries start things', async () => {
  const files = readdirSync('src/web', { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /(?<!\.d)\.tsx?$/u.test(file) && !ENTRIES.includes(file) && !file.startsWith('guide/'));
  expect(files.length).toBeGreaterThan(50);
  const touched = [];
  const trap = (name) => () => void touched.push(name);
  for (const name of BROWSER)
    vi.stubGlobal(name, new Proxy(Object, { get: trap(name), apply: trap(name), construct: trap(name) }));
  for (const file of files) await import(new URL(`../../src/web/${file}`, import.meta.url).pathname);
  expect(touched).toEqual([]);
});
