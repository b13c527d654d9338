import { basename, resolve } from 'node:path';
import { type Plugin, runnerImport } from 'vite';

const TABLE_IMPORT = /import\(['"](\.\/tables\/[\w-]+\.ts)['"]\)/gu;

/**
 * A worker that is one plain script would hold every table of weights, where a game needs one.
 * So each table becomes a JSON file beside the worker, and its `import()` a `fetch()`.
 */
export function fetchedWeights(): Plugin {
  return {
    name: 'fetched-weights',
    transform: {
      filter: { code: new RegExp(TABLE_IMPORT.source, 'u') },
      async handler(code, importer): Promise<string> {
        let changed = code;
        for (const [call, path = ''] of code.matchAll(TABLE_IMPORT)) {
          const { module } = await runnerImport<object>(resolve(importer, '..', path));
          const name = `${basename(path, '.ts')}.json`;
          const file = this.getFileName(
            this.emitFile({ type: 'asset', name, source: JSON.stringify(module) }),
          );
          changed = changed.replace(call, `fetch('${basename(file)}').then((response) => response.json())`);
        }
        return changed;
      },
    },
  };
}
