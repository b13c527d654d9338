// All thinking happens here, in slices, so that a new request can break in.
import '../polyfills.ts';
import { nextTask } from '../../solver/slices.ts';
import { HEARTBEAT_MS, type Reply, type Request, type TaskName } from './messages.ts';
import { TASKS } from './tasks.ts';

type Task = (input: unknown, report: (soFar: unknown) => void) => Promise<Generator<unknown, unknown>>;

const SLICE_MS = 8;

let latest = 0;

const send = (reply: Reply): void => postMessage(reply);

async function think(id: number, task: TaskName, input: unknown): Promise<void> {
  let unsent: unknown;
  const work = await (TASKS[task] as Task)(input, (soFar) => (unsent = soFar));
  while (id === latest) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const { done, value } = work.next();
      if (done) return send({ id, result: value, isFinal: true });
    }
    if (unsent !== undefined) send({ id, result: unsent, isFinal: false });
    unsent = undefined;
    await nextTask();
  }
}

addEventListener('message', ({ data: { id, task, input } }: MessageEvent<Request>) => {
  latest = id;
  if (task === undefined) return;
  send('alive');
  const heartbeat = setInterval(send, HEARTBEAT_MS, 'alive');
  // Reported as an error of the worker, so that the page starts another.
  think(id, task, input)
    .catch(reportError)
    .finally(() => clearInterval(heartbeat));
});
