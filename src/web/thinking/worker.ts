// All thinking happens here. The page sends the player's view, so no hidden card ever reaches this thread.
import { advise } from '../../advice/klondike/advise.ts';
import { Network } from '../../advice/klondike/judge/network.ts';
import { parseTable, type TableName, tableNameOf } from '../../advice/klondike/judge/table.ts';
import { nextTask } from '../../solver/slices.ts';
import { HEARTBEAT_MS, type Reply, type Request } from './messages.ts';

const SLICE_MS = 8;
const TABLES = import.meta.glob<string>('../../advice/klondike/tables/*.ts', { import: 'TABLE' });

const networks: Partial<Record<TableName, Promise<Network>>> = {};
let latest = 0;

const send = (reply: Reply): void => postMessage(reply);

async function loadNetwork(name: TableName): Promise<Network> {
  return new Network(parseTable(await TABLES[`../../advice/klondike/tables/${name}.ts`]!()));
}

async function think({ id, view }: Required<Request>): Promise<void> {
  const name = tableNameOf(view.rules);
  const work = advise(view, await (networks[name] ??= loadNetwork(name)), { wantsOthers: true });
  while (id === latest) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const { done, value } = work.next();
      if (done) return send({ id, advice: value });
    }
    await nextTask();
  }
}

addEventListener('message', ({ data: { id, view } }: MessageEvent<Request>) => {
  latest = id;
  if (view === undefined) return;
  send('alive');
  const heartbeat = setInterval(send, HEARTBEAT_MS, 'alive');
  // Reported as an error of the worker, so that the page starts another.
  think({ id, view })
    .catch(reportError)
    .finally(() => clearInterval(heartbeat));
});
