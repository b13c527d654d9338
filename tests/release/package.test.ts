import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from '../../scripts/run.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'kabal-package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Without the settings that `npm run` hands down, which point at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(?:npm_(?!config_(?:registry|cache))|NODE_ENV|VITEST)/u.test(name),
  ),
);

async function run(cwd: string, program: string, args: string[], more = {}) {
  try {
    return await promisify(execFile)(program, args, { cwd, env: { ...env, ...more } });
  } catch (error) {
    // The checkers explain themselves on standard output.
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

const tool = (name: string) => join(ROOT, 'node_modules', '.bin', name);

let tarball: string;
beforeAll(async () => {
  await run(ROOT, 'npm', ['pack', '--pack-destination', scratch]);
  tarball = join(scratch, readdirSync(scratch)[0]);
});

/** A repository of the files as they are now, so that changes are tested before they are committed. */
async function gitUrl() {
  const repository = join(scratch, 'sjuerkabal.git');
  await run(scratch, 'git', ['init', '--bare', repository]);
  const git = [
    '--git-dir',
    repository,
    '--work-tree',
    ROOT,
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
  ];
  await run(ROOT, 'git', [...git, 'add', '--all']);
  await run(ROOT, 'git', [...git, 'commit', '--no-gpg-sign', '--message', 'Snapshot']);
  return `git+${pathToFileURL(repository).href}`;
}

describe.concurrent('the tarball', () => {
  it('satisfies publint', async () => {
    const { stdout } = await run(ROOT, tool('publint'), ['--strict', tarball]);
    expect(stdout).toContain('All good');
  });

  it('has types that resolve wherever ES modules do', async () => {
    const { stdout } = await run(ROOT, tool('attw'), [
      '--profile',
      'esm-only',
      '--no-definitely-typed',
      tarball,
    ]);
    expect(stdout).toContain('bundler');
  });
});

describe.concurrent.each([
  ['tarball', () => tarball],
  ['git', gitUrl],
])('installed from %s', (name, source) => {
  const project = join(scratch, `from-${name}`);
  const kabal = join(project, 'node_modules', '.bin', 'kabal');

  beforeAll(async () => {
    cpSync(join(import.meta.dirname, 'consumer'), project, { recursive: true });
    await run(project, 'npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', await source()]);
  });

  it('serves every file of the game', async () => {
    const server = spawn(kabal, ['serve', '--port', '0', '--no-open'], {
      cwd: project,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    try {
      const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
      const [home] = /http:\/\/\S+/u.exec(greeting);
      const textAt = async (address: string) => (await fetch(new URL(address, home))).text();
      const listed = (await textAt('service-worker.js')).match(/(?<="url":")[^"]+/gu);
      expect(listed).toEqual(
        expect.arrayContaining([
          /assets\/[^"]+\.js/u.exec(await textAt(''))[0],
          'guide/nb/klondike.html',
          'licenses.txt',
        ]),
      );
      for (const address of listed) {
        expect((await fetch(new URL(address, home), { method: 'HEAD' })).status, address).toBe(200);
      }
    } finally {
      server.kill();
    }
  });

  it('solves deals on worker threads', async () => {
    const { deck } = JSON.parse((await run(project, kabal, ['deal', '1', '--json'])).stdout);
    writeFileSync(join(project, 'decks.txt'), `${deck}\n${deck}\n`);
    const { stdout, stderr } = await run(
      project,
      kabal,
      ['solve', 'decks.txt', '--threads', '2', '--verdict-only', '--json'],
      {
        NODE_OPTIONS: '--require ./report-threads.cjs',
      },
    );
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).verdict),
    ).toEqual(['winnable', 'winnable']);
    expect(stderr).toContain('A thread started.');
  });

  it('is imported by a TypeScript program in Node', async () => {
    await run(project, tool('tsc'), []);
    expect((await run(project, process.execPath, ['compiled/program.js'])).stdout).toBe('won AC-f\n');
  });

  it('is bundled for a browser, without any of Node', async () => {
    const { stdout, stderr } = await run(project, tool('vite'), ['build']);
    expect(stdout + stderr).not.toContain('externalized');
    expect((await run(project, process.execPath, ['bundled/program.js'])).stdout).toBe('won AC-f\n');
  });
});
