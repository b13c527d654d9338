import { join, relative, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { cardArt } from './scripts/card-art/plugin.ts';
import { firstGame } from './scripts/site/first-game.ts';

const SOURCE = join(import.meta.dirname, 'src');
const BUILT = join(import.meta.dirname, 'dist');

/** Vitest reaches every import through a getter, which slows a search fivefold. So tests get the built modules. */
const builtModules: Plugin = {
  name: 'built-modules',
  enforce: 'pre',
  resolveId(path, importer) {
    if (importer === undefined || !path.startsWith('.')) return undefined;
    const inSource = relative(SOURCE, resolve(importer, '..', path));
    return /^(?:\.\.|web)/u.test(inSource) ? undefined : join(BUILT, inSource.replace(/\.ts$/u, '.js'));
  },
};

export default defineConfig({
  plugins: [cardArt(), firstGame(), builtModules],
  test: {
    include: ['tests/unit/**/*.test.ts'],
    globalSetup: 'tests/support/build.mjs',
    server: { deps: { external: [/\/dist\//u] } },
    isolate: false,
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Only a guard against hanging: a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
