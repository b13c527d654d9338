import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import { KABAL } from './command.ts';

/** Starts the command with its standard input open. */
export function startPiped(args: string[], env: NodeJS.ProcessEnv = {}) {
  return spawn(process.execPath, [KABAL, ...args], { env: { ...process.env, ...env } });
}

export async function endOf(child: ReturnType<typeof startPiped>, input = '') {
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

export function jsonLines(output: string) {
  return output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A folder that is removed after the test file, and a way to put a file in it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kabal-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  let count = 0;
  const write = (contents: string | Buffer, name = `file-${++count}`): string => {
    writeFileSync(join(folder, name), contents);
    return join(folder, name);
  };
  return { folder, write };
}
