import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, stop } from './run.mjs';

export const NODE_VERSIONS = 'Node 20 from 20.19, 22 from 22.13, or 24 or later';

/**
 * Whether a version is among the `engines` of package.json. No package that could tell is installed yet.
 * @param {string} version
 */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24;
}

/** Ends the script on a Node that the tools do not support, and installs them otherwise. */
export function ensureInstalled() {
  const { node } = process.versions;
  if (!isSupportedNode(node)) stop(`Sjuerkabal needs ${NODE_VERSIONS}. This is ${node}.`);
  ensurePackages();
}

/** Installs the locked packages, unless they are there already. */
export function ensurePackages() {
  if (matchesLock()) return;
  console.error('Installing packages…');
  // The shell finds npm.cmd on Windows. The build needs the dev packages even under NODE_ENV=production.
  run('npm ci --include=dev --no-audit --no-fund', [], { shell: true });
}

function matchesLock() {
  // npm writes this list last, so an interrupted install has none.
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, { version, optional }]) => {
    if (path === '') return true;
    const found = existsSync(join(ROOT, path)) ? installed[path] : undefined;
    return found ? found.version === version : optional;
  });
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}
