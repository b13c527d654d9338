import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Plugin } from 'vite';

const SOURCE = new URL('../../public/icon.svg', import.meta.url);
const SIDE = 512;
const FELT = /<rect id="backdrop"[^>]*>/u;

interface Icon {
  readonly file: string;
  readonly pixels: number;
  /** For a system that cuts the shape itself: how much square felt to add on each side. */
  readonly bleed?: number;
  /** In the manifest. */
  readonly purpose?: 'any' | 'maskable';
}

const ICONS: readonly Icon[] = [
  { file: 'icon-192.png', pixels: 192, purpose: 'any' },
  { file: 'icon-512.png', pixels: 512, purpose: 'any' },
  // A mask is only sure to spare a circle of four fifths of the width.
  { file: 'icon-maskable.png', pixels: 512, bleed: 80, purpose: 'maskable' },
  { file: 'apple-touch-icon.png', pixels: 180, bleed: 16 },
];

export const MANIFEST_ICONS = ICONS.flatMap(({ file, pixels, purpose }) =>
  purpose ? [{ src: file, sizes: `${pixels}x${pixels}`, type: 'image/png', purpose }] : [],
);

let rendererLoaded: Promise<void> | undefined;

/** Draws the home-screen icons from the page's own. */
export function icons(): Plugin {
  return {
    name: 'icons',
    apply: 'build',
    async generateBundle(): Promise<void> {
      const renderer = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
      await (rendererLoaded ??= initWasm(readFileSync(renderer)));
      const svg = readFileSync(SOURCE, 'utf8');
      for (const { file, pixels, bleed } of ICONS) {
        const drawing = new Resvg(bleed ? withBleed(svg, bleed) : svg, {
          fitTo: { mode: 'width', value: pixels },
        });
        this.emitFile({ type: 'asset', fileName: file, source: drawing.render().asPng() });
      }
    },
  };
}

function withBleed(svg: string, bleed: number): string {
  if (!FELT.test(svg)) throw new Error('icon.svg has no rectangle with the id "backdrop".');
  const side = SIDE + 2 * bleed;
  return svg
    .replace(/viewBox="[^"]*"/u, `viewBox="${-bleed} ${-bleed} ${side} ${side}"`)
    .replace(FELT, `<rect x="${-bleed}" y="${-bleed}" width="${side}" height="${side}" fill="url(#felt)"/>`);
}
