import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import browserslist from 'browserslist';
import semver from 'semver';
import { ROOT } from '../../../scripts/run.mjs';

/** MDN's tables of which browser has what. A feature is named by its path in them, such as `api.Worker`. */
export const MDN: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const MDN_NAMES = { ios_saf: 'safari_ios', samsung: 'samsunginternet_android' };

const compare = (one: string, other: string) => semver.compare(semver.coerce(one), semver.coerce(other));

/** The oldest version of each browser on the list in package.json. */
export const OLDEST: ReadonlyMap<string, string> = new Map(
  browserslist(undefined, { path: ROOT })
    .map((entry) => entry.split(/[ -]/u))
    .toSorted(([, one], [, other]) => compare(other, one))
    .map(([name, version]) => [MDN_NAMES[name] ?? name, version]),
);

export function featureAt(path: string): Identifier | undefined {
  return path
    .split('.')
    .reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), MDN);
}

export function partsOf(path: string): string[] {
  return Object.keys(featureAt(path) ?? {}).filter((key) => key !== '__compat');
}

/** The releases in which a browser has had the feature, without a flag or another name. */
export function spansOf(path: string, browser: string): SimpleSupportStatement[] {
  // oxlint-disable-next-line no-underscore-dangle -- MDN's name.
  return [featureAt(path).__compat.support[browser] ?? []]
    .flat()
    .filter(({ version_added: added, flags, alternative_name: otherName }) => {
      return /\d/u.test(String(added)) && !flags && !otherName;
    });
}

/** The listed browsers whose oldest version lacks the feature, even with one of the given vendor prefixes. */
export function browsersWithout(path: string, prefixes: readonly string[] = []): string[] {
  if (!Object.hasOwn(featureAt(path) ?? {}, '__compat')) return [];
  const has = (browser: string, version: string) =>
    spansOf(path, browser).some(
      ({ version_added: added, version_removed: removed, prefix }) =>
        (prefix === undefined || prefixes.includes(prefix)) &&
        compare(String(added), version) <= 0 &&
        (removed === undefined || !/\d/u.test(removed) || compare(removed, version) > 0),
    );
  return [...OLDEST].filter((entry) => !has(...entry)).map((entry) => entry.join(' '));
}

export function isTooNew(path: string, prefixes?: readonly string[]): boolean {
  return browsersWithout(path, prefixes).length > 0;
}

export function isExperimental(path: string): boolean {
  // oxlint-disable-next-line no-underscore-dangle -- MDN's name.
  return featureAt(path).__compat?.status?.experimental === true;
}

/** The features directly under each of these, by their own name. */
export function byName(parents: readonly string[]): ReadonlyMap<string, readonly string[]> {
  const found = new Map<string, string[]>();
  for (const parent of parents) {
    for (const name of partsOf(parent)) found.set(name, [...(found.get(name) ?? []), `${parent}.${name}`]);
  }
  return found;
}

export function pathsUnder(parent: string): string[] {
  return partsOf(parent).map((name) => `${parent}.${name}`);
}
