import { defineConfig } from 'vite';
import { cardArt } from './scripts/card-art/plugin.ts';
import { guide } from './scripts/guide/plugin.ts';
import { firstGame } from './scripts/site/first-game.ts';
import { icons } from './scripts/site/icons.ts';
import { licenses } from './scripts/site/licenses.ts';
import { offline } from './scripts/site/offline.ts';
import { contentSecurityPolicy } from './scripts/site/policy.ts';
import { SCRIPT_TARGET, STYLE_TARGET } from './scripts/site/targets.ts';
import { fetchedWeights } from './scripts/site/weights.ts';

const art = cardArt();

export default defineConfig({
  root: 'src/web',
  publicDir: '../../public',
  // Relative addresses let one build work from any host and under any sub-path.
  base: './',
  plugins: [art, firstGame(), guide(art), icons(), licenses(), contentSecurityPolicy(), offline()],
  // One plain script, since a worker can import nothing in Firefox before 114.
  worker: {
    format: 'iife',
    plugins: () => [fetchedWeights()],
    rolldownOptions: { output: { strict: true, comments: false }, checks: { bundlerTimings: false } },
  },
  build: {
    target: SCRIPT_TARGET,
    cssTarget: STYLE_TARGET,
    outDir: '../../dist/web',
    emptyOutDir: true,
    // A test holds the whole first load to its limit.
    chunkSizeWarningLimit: 600,
    modulePreload: { polyfill: false },
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // What the first load needs comes as one file, however many of the later ones share parts of it.
      output: { codeSplitting: { groups: [{ name: 'page', tags: ['$initial'] }] } },
      // The first game is imported both plainly and as every game is.
      checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
    },
  },
});
