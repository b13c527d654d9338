import { defineConfig } from 'vite';
import { cardArt } from './scripts/card-art/plugin.ts';
import { guide } from './scripts/guide/plugin.ts';

const art = cardArt();

export default defineConfig({
  root: 'src/web',
  publicDir: '../../public',
  // Relative addresses let one build work from any host and under any sub-path.
  base: './',
  plugins: [art, guide(art)],
  // So that the worker can fetch the one table of weights that it needs.
  worker: { format: 'es' },
  build: { outDir: '../../dist/web', emptyOutDir: true, modulePreload: { polyfill: false } },
});
