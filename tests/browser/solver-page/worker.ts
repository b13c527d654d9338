// The built library, bundled into a plain script as a user's would be.
import { deal, solve, solveAsync } from '../../../dist/index.js';

const controller = new AbortController();

addEventListener('message', async ({ data }) => {
  if (data === 'abort') return controller.abort();
  const position = deal(data.number, data.rules);
  if (!data.isAsync) return postMessage(solve(position, data.options));
  postMessage(await solveAsync(position, { ...data.options, signal: controller.signal }));
});
