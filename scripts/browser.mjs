import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { stop } from './run.mjs';

/** The headless shell comes first, since it opens a page in half the time. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const WEBKIT_PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth'];

const HOW_TO_INSTALL = `The browser tests need Chromium or Chrome, and none was found.
  Debian:     sudo apt-get install chromium
  Elsewhere:  install Chrome from https://www.google.com/chrome/
If you have one in an unusual place, set CHROMIUM_PATH to its executable.`;

/**
 * The full path of the system's Chromium or Chrome, if it has one.
 * Throws on a CHROMIUM_PATH that is wrong, rather than test in another browser than the one asked for.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const chosen = process.env.CHROMIUM_PATH;
  if (!chosen)
    return [...NAMES.flatMap((name) => onPath(name)), ...usualPlaces()].find((path) => isProgram(path));
  if (!isProgram(chosen)) throw new Error(`CHROMIUM_PATH is "${chosen}", which is not an executable file.`);
  return resolve(chosen);
}

/** Installs Debian's Chromium where there is no browser, or ends the script saying how to get one. */
export function ensureBrowser() {
  try {
    if (findBrowser() === undefined) installFromDebian(HEADLESS_SHELL);
    if (findBrowser() === undefined) stop(HOW_TO_INSTALL);
  } catch (error) {
    stop(error instanceof Error ? error.message : String(error));
  }
}

function findFirefox() {
  return ['firefox-esr', 'firefox'].flatMap((name) => onPath(name)).find((path) => isProgram(path));
}

/**
 * The full path of the system's Firefox. Installs Debian's where there is none.
 * @returns {string}
 */
export function ensureFirefox() {
  if (findFirefox() === undefined) installFromDebian('firefox-esr');
  return findFirefox() ?? stop('This test needs firefox-esr or firefox on the PATH.');
}

/** Debian keeps WebKit's plain browser among the libraries, in a folder named for the processor. */
function findMiniBrowser() {
  return (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
    .map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1', 'MiniBrowser'))
    .find((path) => isProgram(path));
}

/**
 * The full path of the browser that WebKitWebDriver drives. Installs both, and a screen for them, where one is missing.
 * @returns {string}
 */
export function ensureWebKit() {
  const find = () => {
    const hasTools = ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => onPath(name).some(isProgram));
    return hasTools ? findMiniBrowser() : undefined;
  };
  if (find() === undefined) installFromDebian(...WEBKIT_PACKAGES);
  return find() ?? stop(`This test needs Debian's ${WEBKIT_PACKAGES.join(', ')}.`);
}

/** @param {string[]} names */
function installFromDebian(...names) {
  if (!onPath('apt-get').some((path) => isProgram(path))) return;
  console.error(`The browser for these tests was not found. Installing Debian's ${names.join(', ')}…`);
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', ...names]]) {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
    // With -n, sudo fails instead of waiting for a password.
    if (process.getuid?.() === 0) spawnSync('env', command, { stdio: 'inherit' });
    else spawnSync('sudo', ['-n', 'env', ...command], { stdio: 'inherit' });
  }
}

/** @param {string} name */
function onPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => folder !== '');
  return folders.map((folder) => resolve(folder, file));
}

function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Chromium', 'Google Chrome'].map((app) => join(folder, `${app}.app`, 'Contents', 'MacOS', app)),
    );
  }
  if (process.platform !== 'win32') return [];
  return [process.env.LOCALAPPDATA, process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)']]
    .filter((folder) => folder !== undefined)
    .flatMap((folder) =>
      ['Chromium', 'Google/Chrome'].map((app) => join(folder, app, 'Application', 'chrome.exe')),
    );
}

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
