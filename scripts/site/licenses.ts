import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';

/** As Vite's `build.license` lists a package. */
interface Notice {
  readonly name: string;
  readonly version: string;
  readonly identifier?: string;
  readonly text?: string;
}

const LIST = 'licenses.json';
/** Vite lists the page's packages only, since it builds these apart. */
const WORKERS = ['src/web/workers/worker.ts', 'src/web/service-worker.ts'];
/** They are in the page without being imported: the court figures, the rank letters and Vite's loader. */
const DRAWN_FROM = ['@letele/playing-cards', '@fontsource/besley', 'vite'];
/** Most hosts send a text file without naming its encoding. */
const BYTE_ORDER_MARK = '\uFEFF';
const DIVIDER = `\n\n${'='.repeat(80)}\n`;

const pathOf = (file: string): string => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const read = (file: string): string => readFileSync(pathOf(file), 'utf8');

/** Adds licenses.txt, with the licence of the game and of every package that has a part in the site. */
export function licenses(): Plugin {
  return {
    name: 'licenses',
    apply: 'build',
    config: () => ({ build: { license: { fileName: LIST } } }),
    generateBundle: {
      order: 'post',
      async handler(_, bundle): Promise<void> {
        const ofPage = noticesIn(Object.values(bundle));
        delete bundle[LIST];
        const notices = [...ofPage, ...(await noticesOfWorkers()), ...DRAWN_FROM.map(noticeOf)];
        const sections = notices.map(({ name, version, identifier, text }) =>
          text ? `${name} ${version} (${identifier})\n\n${text}` : this.error(`${name} has no licence file.`),
        );
        const own = `Sjuerkabal\n\n${read('LICENSE').trim()}`;
        const source = `${BYTE_ORDER_MARK}${[own, ...new Set(sections.toSorted())].join(DIVIDER)}\n`;
        this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
      },
    },
  };
}

function noticesIn(files: readonly (Rolldown.OutputAsset | Rolldown.OutputChunk)[]): Notice[] {
  const list = files.find(({ fileName }) => fileName === LIST) as Rolldown.OutputAsset;
  return JSON.parse(String(list.source)) as Notice[];
}

async function noticesOfWorkers(): Promise<Notice[]> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      license: { fileName: LIST },
      rolldownOptions: { input: WORKERS.map(pathOf) },
    },
  });
  return noticesIn((built as Rolldown.RolldownOutput).output);
}

function noticeOf(name: string): Notice {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(read(`${folder}/package.json`)) as {
    version: string;
    license: string;
  };
  // Vite's file goes on to the packages inside Vite, none of which reach the site.
  const [text = ''] = read(`${folder}/${name === 'vite' ? 'LICENSE.md' : 'LICENSE'}`).split(
    '\n# Licenses of',
  );
  return { name, version, identifier: license, text: text.trim() };
}
