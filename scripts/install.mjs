import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, stop } from './run.mjs';

/** Installs the locked packages, unless they are there already. */
export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    stop(`Sjuerkabal needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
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
