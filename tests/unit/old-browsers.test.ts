import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { describe, expect, it } from 'vitest';
import { builtSite } from '../support/built-site.ts';
import { browsersWithout, isTooNew, MDN, OLDEST, spansOf } from '../support/compatibility/features.ts';
import { tooNewInScripts } from '../support/compatibility/scripts.ts';
import { tooNewInStyles } from '../support/compatibility/styles.ts';

/** Features that the site names although some listed browser lacks them, and why it does no harm. */
const HARMLESS: Record<string, RegExp> = {
  'Used only where it is there':
    /^api\.(?:Navigator\.(?:share|canShare|connection|wakeLock)|NetworkInformation\.saveData)$/u,
  'Preact looks before it uses them': /\.(?:moveBefore|Symbol\.dispose|displayName)$/u,
  'Workbox looks before it uses it': /^api\.FetchEvent\.preloadResponse$/u,
  'js-base64 looks before it uses them': /\.Uint8Array\.(?:from|to)Base64$/u,
  'The name of a field in core-js': /\.CSSCounterStyleRule\.symbols$/u,
  'An iPhone moves no focus unasked': /\.autofocus$/u,
  'The result of a game is in view already': /\.focus\.options_preventScroll/u,
  'Papa Parse asks whether its input is a stream of Node’s': /\.readable$/u,
  'Cards can be typed in either case': /\.autocapitalize$/u,
  'An iPhone has no cursor': /^css\.properties\.cursor\./u,
  'Only for browsers that force colours': /^css\..*\.forced-color/u,
  'The page does not scroll, so there is little to hold back': /^css\.properties\.overscroll-behavior/u,
  'A photo is only scaled down less smoothly': /\.imageSmoothingQuality$/u,
  'A heading only breaks less evenly': /^css\.properties\.text-wrap/u,
  'The printed guide only gets plainer':
    /^css\.(?:at-rules\.page|properties\.(?:break-after|zoom|print-color-adjust))/u,
};

const site = builtSite();
const read = (file: string) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const textsOf = (pattern: RegExp) =>
  [...site].filter(([name]) => pattern.test(name)).map(([, body]) => String(body));

const plain = (name: string) => name.replaceAll('-', '').toLowerCase();
const POLYFILLED = Array.from(
  read('src/web/polyfills.ts').matchAll(/core-js\/modules\/(?:es|web)\.(.+)\.js/gu),
  ([, name]) => plain(name),
);
const isPolyfilled = (path: string) =>
  POLYFILLED.includes(plain(path.replace(/^(?:javascript\.builtins|api)\./u, '')));

function faultsAmong(features: readonly string[]): string[] {
  return features
    .filter((path) => !Object.values(HARMLESS).some((pattern) => pattern.test(path)))
    .map((path) => [path, ...browsersWithout(path)].join(', not in '));
}

// A fault is mended with older code, a line in src/web/polyfills.ts, or a reason in HARMLESS.
describe('the built site uses nothing that a listed browser lacks', () => {
  it.each([
    ['page', /^assets\/(?!worker-).*\.js$/u, { inWorker: false, hasPolyfills: true }],
    ['worker', /^assets\/worker-.*\.js$/u, { inWorker: true, hasPolyfills: true }],
    ['service worker', /^service-worker\.js$/u, { inWorker: true, hasPolyfills: false }],
  ])('in the %s', (_, files, { inWorker, hasPolyfills }) => {
    const scripts = textsOf(files);
    expect(scripts).not.toEqual([]);
    const features = tooNewInScripts(scripts, {
      inWorker,
      partners: textsOf(/^assets\/(?:index|worker)-.*\.js$/u),
    });
    expect(faultsAmong(features.filter((path) => !(hasPolyfills && isPolyfilled(path))))).toEqual([]);
  });

  it('in the styles of the page and the guide', () => {
    expect(textsOf(/\.css$/u).length).toBeGreaterThan(1);
    expect(faultsAmong(textsOf(/\.css$/u).flatMap(tooNewInStyles))).toEqual([]);
  });
});

it('the policy lets every listed browser start a worker, and none show a frame', () => {
  const directives = /http-equiv="Content-Security-Policy" content="(.*?)"/u
    .exec(String(site.get('index.html')))[1]
    .split('; ');
  const knownToAll = directives.filter(
    (directive) => !isTooNew(`http.headers.Content-Security-Policy.${directive.split(' ')[0]}`),
  );
  expect(knownToAll).toEqual(
    expect.arrayContaining([expect.stringMatching(/^(?:worker|child)-src 'self'$/u), "frame-src 'none'"]),
  );
});

it('private fields are left as they are, since WeakMaps in their place slow the solvers', () => {
  expect(textsOf(/^assets\/worker-/u)[0]).toContain('this.#');
});

describe('the check', () => {
  it.each([
    ['class A { static { f() } }', 'initialization_blocks'],
    ['await f()', 'Await outside'],
    ['class A { b = (c || d).e }', 'Parentheses'],
    ['class A { static name = b }', 'static field'],
    ['/(?<=a)b/', 'lookbehind'],
    ['RegExp(`(?<!${a})b`, `u`)', 'lookbehind'],
    ['a.toSorted()', 'TypedArray.toSorted'],
    ['({ findLast() {} }); a.findLast(f)', 'Array.findLast'],
    ['Object.groupBy(a, f)', 'Object.groupBy'],
    ['Promise.withResolvers()', 'Promise.withResolvers'],
    ['a.union(b)', 'Set.union'],
    ['a.values().map(f)', 'Iterator.map'],
    ['structuredClone(a)', 'structuredClone'],
    ['window.requestIdleCallback(f)', 'requestIdleCallback'],
    ['new Intl.Segmenter()', 'Segmenter'],
    ['new Intl.NumberFormat(a, { roundingMode: b })', 'roundingMode'],
    ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
    ['a.signal.reason', 'AbortSignal.reason'],
    ['new CSSStyleSheet()', 'CSSStyleSheet'],
    ['document.adoptedStyleSheets = a', 'adoptedStyleSheets'],
    ['a.inert = true', 'inert'],
    ['h(`div`, { popover: true })', 'popover'],
    ['a.style.translate = b', 'translate'],
    ['a.animate({ scale: b }, 1)', 'scale'],
    ['a.animate(b, { rangeStart: c })', 'rangeStart'],
    ['new Worker(a, { type: `module` })', 'ecmascript_modules'],
  ])('finds %s', (code, feature) => {
    expect(faultsAmong(tooNewInScripts([code])).join()).toContain(feature);
  });

  it.each([
    '/[a--b]/v',
    'RegExp(`[a--b]`, `v`)',
    '/(?i:a)/',
    '{ using a = f() }',
    'import a from "a" with { type: "json" }',
  ])('cannot parse %s', (code) => expect(() => tooNewInScripts([code])).toThrow(SyntaxError));

  it('finds imports in a worker', () => {
    expect(tooNewInScripts(['import("a")'], { inWorker: true })).toEqual([
      'javascript.operators.import.worker_support',
    ]);
    expect(() => tooNewInScripts(['import "a"'], { inWorker: true })).toThrow(SyntaxError);
  });

  it.each([
    ['a:has(b) { top: 0 }', 'has'],
    ['a { & b { top: 0 } }', 'nesting'],
    ['@media (width <= 1px) { a { top: 0 } }', 'range_syntax'],
    ['@container (min-width: 1px) { a { top: 0 } }', 'container'],
    ['a { --b: 1cqh }', 'container_query'],
    ['a { height: 1dvh }', 'dynamic'],
    ['a { rotate: 1deg }', 'rotate'],
    ['a { overflow: clip }', 'clip'],
    ['a { user-select: none }', 'user-select'],
    ['a { color: oklch(1 0 0) }', 'oklch'],
    ['a { color: red; color: color-mix(in srgb, var(--b), red) }', 'color-mix'],
  ])('finds %s', (css, feature) => {
    expect(faultsAmong(tooNewInStyles(css)).join()).toContain(feature);
  });

  it('passes what is old enough or has a fallback', () => {
    expect(tooNewInScripts(['class A { #b = c?.at(-1) ?? Object.hasOwn(d, e) }'])).toEqual([]);
    expect(
      tooNewInStyles('a { height: 1vh; height: 1dvh } @supports (rotate: 0deg) { a { rotate: 1deg } }'),
    ).toEqual([]);
  });
});

describe('the message for older browsers', () => {
  const check = String(site.get('browser-check.js'));

  it('is shown by a script that any of them can read', () => {
    expect(parse(check, { ecmaVersion: 3 }).body).not.toEqual([]);
  });

  it('is for exactly the versions before those on the list', () => {
    const tested = Array.from(check.matchAll(/!window\.(\w+)/gu), ([, name]) => `api.${name}`);
    const firstWithAll = (browser: string) =>
      Math.max(...tested.map((path) => Number(spansOf(path, browser)[0].version_added)));
    for (const [browser, version] of OLDEST) expect(firstWithAll(browser), browser).toBe(Number(version));
  });

  it('names those on the list, as the docs do', () => {
    for (const [browser, version] of OLDEST) {
      const name = `${MDN.browsers[browser].name.replace('Safari on ', '').replace('Browser', 'Internet')} ${Number(version)}`;
      expect(String(site.get('index.html'))).toContain(name);
      expect(read('docs/installing.md')).toContain(name);
    }
  });
});
