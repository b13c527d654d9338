import { defineConfig } from 'vite';
import { cardArt } from './scripts/card-art/plugin.ts';
import { guide } from './scripts/guide/plugin.ts';
import { icons } from './scripts/site/icons.ts';
import { offline } from './scripts/site/offline.ts';
import { contentSecurityPolicy } from './scripts/site/policy.ts';

const art = cardArt();

export default defineConfig({
  root: 'src/web',
  publicDir: '../../public',
  // Relative addresses let one build work from any host and under any sub-path.
  base: './',
  plugins: [art, guide(art), icons(), contentSecurityPolicy(), offline()],
  // So that the worker can fetch the one table of weights that it needs.
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // What the first load needs comes as one file, however many of the later ones share parts of it.
      output: { codeSplitting: { groups: [{ name: 'page', tags: ['$initial'] }] } },
      checks: { bundlerTimings: false },
    },
  },
});
