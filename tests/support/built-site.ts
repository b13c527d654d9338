import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT_PAGE = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** Contents by address. */
export type Site = ReadonlyMap<string, Buffer | string>;

export function builtSite(): Site {
  return new Map(
    readdirSync(BUILT_PAGE, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(BUILT_PAGE, name)).isFile())
      .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(BUILT_PAGE, name))]),
  );
}
