import type { Page } from '@playwright/test';

/** Notes what the page asks its workers. Call it before the page opens; it gives a way to read a task's inputs. */
export async function watchQuestions(page: Page) {
  await page.addInitScript(() => {
    window.questions = [];
    // oxlint-disable-next-line unbound-method -- It is called on each worker.
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.questions.push(message);
      post.call(this, message);
    };
  });
  return (task: string) =>
    page.evaluate(
      (name) => window.questions.filter((each) => each.task === name).map(({ input }) => input),
      task,
    );
}

/**
 * Makes each ranking come upside down at first, and holds its true end back until the function that this gives is
 * called. So the order is sure to change, at a moment that the test picks.
 */
export async function holdRankings(page: Page) {
  await page.addInitScript(() => {
    window.held = [];
    Worker.prototype.addEventListener = function (type, listener) {
      if (type === 'message') setInterval(() => listener({ data: 'alive' }), 50);
      EventTarget.prototype.addEventListener.call(this, type, (event) => {
        const reply = event.data;
        if (reply?.result?.[0]?.place === undefined) listener(event);
        else if (reply.isFinal) {
          listener({ data: { ...reply, result: reply.result.toReversed(), isFinal: false } });
          window.held.push(() => listener(event));
        }
      });
    };
  });
  return () => page.evaluate(() => window.held.splice(0).forEach((deliver) => deliver()));
}
