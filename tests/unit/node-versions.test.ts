import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, it } from 'vitest';
import { isSupportedNode, NODE_VERSIONS } from '../../scripts/install.mjs';

const read = (file: string) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const RANGE: string = JSON.parse(read('package.json')).engines.node;

const VERSIONS = Array.from(
  { length: 15 * 30 },
  (_, index) => `${16 + Math.floor(index / 30)}.${index % 30}.0`,
);

it('the engines are the versions of Node that every locked package supports', () => {
  const ranges = Object.entries(JSON.parse(read('package-lock.json')).packages)
    .filter(([path, { optional }]) => path !== '' && !optional)
    .flatMap(([, { engines }]) => engines?.node ?? []);
  expect(VERSIONS.filter((version) => semver.satisfies(version, RANGE))).toEqual(
    VERSIONS.filter((version) => ranges.every((range) => semver.satisfies(version, range))),
  );
});

it('the scripts accept the same versions', () => {
  expect(VERSIONS.filter(isSupportedNode)).toEqual(
    VERSIONS.filter((version) => semver.satisfies(version, RANGE)),
  );
});

it('their refusal, the README and the docs name the same versions', () => {
  const asRange = NODE_VERSIONS.replace(/^Node /u, '')
    .replaceAll(/\d+ from (\S+),/gu, '^$1.0 ||')
    .replace(/or (\d+) or later/u, '>=$1.0.0');
  expect(asRange).toBe(RANGE);
  expect(read('README.md')).toContain(NODE_VERSIONS);
  expect(read('docs/installing.md')).toContain(NODE_VERSIONS);
});
