import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runTool, stop } from './run.mjs';

const DIST = join(ROOT, 'dist');
const FINGERPRINT_FILE = join(DIST, '.fingerprint');
const INPUTS = [
  'src',
  'public',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'vite.config.ts',
];

/** These are loaded by name, so no compiler would miss one. */
const GAME_PARTS = ['game.ts', 'daily.ts', 'guide/pages.ts', 'whole.ts', 'subpath.ts'];
const OWN_PARTS = ['referee.ts', 'solver/solver.ts', 'advice/adviser.ts', 'formats/reader.ts'];
const KIT_PARTS = ['patience.ts', 'tactics.ts'];

export const COMMAND = join(DIST, 'cli', 'main.js');

export function build() {
  const builtFrom = fingerprint();
  checkGameFolders();
  rmSync(DIST, { recursive: true, force: true });
  runTool('typescript', 'tsc', ['-p', 'tsconfig.build.json']);
  importGamesPlainly();
  chmodSync(COMMAND, 0o755);
  // Under Vitest it is "test", and the page would then be built without its offline copy.
  runTool('vite', 'vite', ['build', '--logLevel', 'warn'], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  writeFileSync(FINGERPRINT_FILE, builtFrom);
}

/** The folders that have a rule book. */
function gameFolders() {
  const games = join(ROOT, 'src', 'games');
  return readdirSync(games).filter((name) => existsSync(join(games, name, 'book.ts')));
}

function checkGameFolders() {
  const parts = gameFolders().flatMap((name) => {
    const isFromKit = KIT_PARTS.some((part) => existsSync(join(ROOT, 'src', 'games', name, part)));
    return [...GAME_PARTS, ...(isFromKit ? KIT_PARTS : OWN_PARTS)].map((part) => `src/games/${name}/${part}`);
  });
  const missing = parts.filter((part) => !existsSync(join(ROOT, part)));
  if (missing.length > 0) stop(`A game is missing ${missing.join(', ')}. See docs/architecture.md.`);
}

/** Writes `loading/every-game.js` without its await. The source of that module says why. */
function importGamesPlainly() {
  const folders = gameFolders();
  const lines = [
    "import { GAME_IDS } from '../games/books.js';",
    ...folders.map((name, at) => `import { whole as game${at} } from '../games/${name}/whole.js';`),
    `const BY_FOLDER = { ${folders.map((name, at) => `'${name}': game${at}`).join(', ')} };`,
    'export const EVERY_GAME = GAME_IDS.map((game) => BY_FOLDER[game]);',
  ];
  writeFileSync(join(DIST, 'loading', 'every-game.js'), `${lines.join('\n')}\n`);
}

/** Builds, unless `dist` was made from exactly these sources. */
export function ensureBuilt() {
  if (existsSync(FINGERPRINT_FILE) && readFileSync(FINGERPRINT_FILE, 'utf8') === fingerprint()) return;
  console.error('Building…');
  build();
}

/** Contents rather than dates, which copying and unpacking do not keep. */
function fingerprint() {
  const hash = createHash('sha256');
  for (const file of INPUTS.flatMap((input) => filesAt(input))) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(ROOT, path))
    .toSorted()
    .flatMap((name) => filesAt(join(path, name)));
}
