import { deal, solve, solveAsync } from '../../../src/index.ts';

const controller = new AbortController();

addEventListener('message', async ({ data }) => {
  if (data === 'abort') return controller.abort();
  const position = deal(data.number, data.rules);
  if (!data.isAsync) return postMessage(solve(position, data.options));
  postMessage(await solveAsync(position, { ...data.options, signal: controller.signal }));
});
