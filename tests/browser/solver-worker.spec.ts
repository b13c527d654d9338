import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import { build } from 'vite';
import { listen } from '../../src/cli/listen.ts';
import { createPageServer } from '../../src/cli/page-server.ts';
import { deal, PRESETS, solve } from '../../src/index.ts';
import { findHardDeal, HARD_RULES } from '../support/hard-deal.ts';

// The tests share one build of the page.
test.describe.configure({ mode: 'default' });

let outDir: string;
let server: ReturnType<typeof createPageServer>;
let url: string;

test.beforeAll(async () => {
  outDir = mkdtempSync(join(tmpdir(), 'kabal-solver-page-'));
  const root = fileURLToPath(new URL('solver-page', import.meta.url));
  await build({ root, configFile: false, logLevel: 'error', build: { outDir } });
  server = createPageServer(outDir);
  url = `http://127.0.0.1:${(await listen(server, '127.0.0.1', 0)).port}/`;
});

test.afterAll(() => {
  server.close();
  rmSync(outDir, { recursive: true });
});

test.beforeEach(({ page }) => page.goto(url));

function askWorker(page: Page, question: object) {
  return page.evaluate(
    (message) =>
      new Promise((resolve, reject) => {
        const worker: Worker = window.solverWorker;
        worker.addEventListener('error', (event) => reject(new Error(event.message)));
        worker.addEventListener('message', ({ data }) => resolve(data));
        worker.postMessage(message);
        // It waits in the worker's queue, so it is heard only if the search makes way for it.
        if (message.thenAbort) worker.postMessage('abort');
      }),
    question,
  );
}

test('a worker finds the very same solutions as Node @slow', async ({ page }) => {
  const questions = [
    { number: 1, rules: PRESETS.classic, options: {}, isAsync: true },
    { number: 42, rules: PRESETS.drawThree, options: {}, isAsync: false },
    { number: 5, rules: PRESETS.vegasOne, options: { mostHome: true }, isAsync: true },
    { number: findHardDeal(), rules: HARD_RULES, options: { memoryLimitBytes: 2 ** 20 }, isAsync: true },
  ];
  const verdicts = [];
  for (const question of questions) {
    const inNode = solve(deal(question.number, question.rules), question.options);
    expect(await askWorker(page, question)).toEqual(inNode);
    verdicts.push(inNode.verdict);
  }
  expect(verdicts).toEqual(['winnable', 'unwinnable', 'unwinnable', 'unknown']);
});

test('a message from the page aborts a search in the worker @slow', async ({ page }) => {
  const question = { number: findHardDeal(), rules: HARD_RULES, isAsync: true, thenAbort: true };
  expect(await askWorker(page, question)).toMatchObject({ verdict: 'unknown', stoppedBy: 'abort' });
});
