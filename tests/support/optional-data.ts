import { existsSync } from 'node:fs';

const FOLDER = new URL('../../../shared/data/', import.meta.url);

/** A file of another project's that the repository does not carry, if it is at hand. See `tests/data/README.md`. */
export function optionalFile(name: string): URL | undefined {
  const file = new URL(name, FOLDER);
  return existsSync(file) ? file : undefined;
}
