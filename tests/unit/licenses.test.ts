import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { builtSite } from '../support/built-site.ts';

const at = (path: string) => new URL(`../../${path}`, import.meta.url);
const read = (path: string) => readFileSync(at(path), 'utf8');
const site = builtSite();
const notices = String(site.get('licenses.txt'));

/** The guide's own code runs only in the build. */
const IMPORTED = new Set(
  readdirSync(at('src/web'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /^(?!guide).*\.tsx?$/u.test(file))
    .flatMap(
      (file) => read(`src/web/${file}`).match(/(?<=(?:from|import) ')(?:@[\w-]+\/)?\w[\w-]*(?=['/])/gu) ?? [],
    ),
);
const REACHED_THROUGH_OTHERS = ['@preact/signals-core', 'workbox-core', 'workbox-strategies'];
const ART = ['@letele/playing-cards', '@fontsource/besley'];

it.each([...IMPORTED, ...REACHED_THROUGH_OTHERS, ...ART])(
  'licenses.txt has the whole licence of %s',
  (name) => {
    const folder = `node_modules/${name}`;
    const file = readdirSync(at(folder)).find((each) => /^licen[cs]e/iu.test(each));
    const { version, license } = JSON.parse(read(`${folder}/package.json`));
    expect(notices).toContain(`${name} ${version} (${license})\n\n${read(`${folder}/${file}`).trim()}`);
  },
);

it('it has the game’s own licence, and none of a package that only the command uses', () => {
  expect(notices).toContain(read('LICENSE').trim());
  expect(notices).not.toContain('commander');
});

it('the service worker keeps it', () => {
  expect(String(site.get('service-worker.js'))).toContain('"url":"licenses.txt"');
});
