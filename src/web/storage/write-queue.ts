const waiting: (() => void)[] = [];
const underWay = new Set<Promise<unknown>>();

function releaseAll(): void {
  for (const release of waiting.splice(0)) release();
}

// A message, unlike a timer, is not held back in a hidden tab.
let sender: MessagePort;

export function startWriteQueue(): void {
  const { port1: receiver, port2 } = new MessageChannel();
  sender = port2;
  receiver.addEventListener('message', releaseAll);
  receiver.start();
  addEventListener('pagehide', releaseAll);
}

/** Resolves in the next task, in the order asked, so that a move is drawn before it is written. */
export function turnToWrite(): Promise<void> {
  const turn = new Promise<void>((resolve) => waiting.push(resolve));
  // A hidden page may be closing, and then there is no next task.
  if (document.hidden) releaseAll();
  else sender.postMessage(undefined);
  return turn;
}

export function writeInTurn<Result>(write: () => Promise<Result>): Promise<Result> {
  const written = turnToWrite().then(write);
  underWay.add(written);
  return written.finally(() => underWay.delete(written));
}

/** Resolves when no write is waiting or under way, whether or not they went well. */
export async function allWritten(): Promise<void> {
  while (underWay.size > 0) await Promise.allSettled(underWay);
}
