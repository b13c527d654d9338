/** Runs work that comes in slices to its end, without a pause. */
export function withoutPauses<Result>(work: Generator<unknown, Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** A pause for browsers. They stretch a timer to 4 ms, and to a second in a hidden tab, but never hold back a message. */
export function nextTask(): Promise<void> {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      port1.close();
      resume();
    });
    port1.start();
    port2.postMessage(undefined);
  });
}
