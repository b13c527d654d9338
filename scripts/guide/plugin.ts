import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import browserslist from 'browserslist';
import { browserslistToTargets, transform } from 'lightningcss';
import { type Plugin, runnerImport } from 'vite';

/** Contents by address, from the root of the site. */
type Files = ReadonlyMap<string, string>;

const ENTRY = fileURLToPath(new URL('../../src/web/guide/files.tsx', import.meta.url));
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

function forListedBrowsers(filename: string, css: string): Uint8Array {
  const targets = browserslistToTargets(browserslist());
  return transform({ filename, code: Buffer.from(css), targets, minify: true }).code;
}

/** Adds the guide's static pages to the site. It shares the game's `cardArt`, so the courts are drawn once. */
export function guide(cardArt: Plugin): Plugin {
  async function render(): Promise<Files> {
    const { module } = await runnerImport<{ guideFiles: () => Files }>(ENTRY, {
      plugins: [cardArt],
    });
    return module.guideFiles();
  }

  return {
    name: 'guide',
    async generateBundle(): Promise<void> {
      for (const [fileName, text] of await render()) {
        const source = fileName.endsWith('.css') ? forListedBrowsers(fileName, text) : text;
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
    configureServer(server): void {
      let files: Promise<Files> | undefined;
      server.middlewares.use((request, response, next) => {
        const address = (request.url ?? '').split('?')[0]!.slice(1);
        const type = CONTENT_TYPES[extname(address)];
        if (!address.startsWith('guide/') || type === undefined) return next();
        // Loading a page renders anew, so that a reload shows the latest edit.
        if (files === undefined || address.endsWith('.html')) files = render();
        void send(files);

        async function send(rendering: Promise<Files>): Promise<void> {
          try {
            const content = (await rendering).get(address);
            if (content === undefined) next();
            else response.setHeader('Content-Type', type!).end(content);
          } catch (error) {
            next(error);
          }
        }
      });
    },
  };
}
