import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import type { Answer } from '../../src/cli/batch/answer.ts';
import { Dispatcher } from '../../src/cli/batch/in-order.ts';
import type { Lane } from '../../src/cli/batch/lanes.ts';
import { splitLines } from '../../src/cli/input/lines.ts';

const WINDOW = 1000;
const GROUP = 10;

/** Endless numbered jobs, and lanes that answer each with its number unless it is being held. */
function endlessBatch(held?: number) {
  const seen = { read: 0, answered: 0, held };
  function* groups() {
    for (;;) yield Array.from({ length: GROUP }, () => ++seen.read);
  }
  const openLane = (): Promise<Lane> => {
    let unfinished: number | undefined;
    return Promise.resolve({
      async work(offered) {
        await setImmediate();
        const answers: Answer[] = [];
        let started = 0;
        while ((unfinished ??= started < offered.length ? offered[started++] : undefined) !== undefined) {
          if (unfinished === seen.held) break;
          answers.push({ line: unfinished, error: '' });
          unfinished = undefined;
        }
        seen.answered += answers.length;
        return { answers, started };
      },
      close: () => Promise.resolve(),
    });
  };
  return { seen, answers: new Dispatcher(2, openLane, WINDOW).run(groups()) };
}

async function manyTurns() {
  for (let turn = 0; turn < 2000; turn++) await setImmediate();
}

const linesOf = ({ value }) => value.map(({ line }) => line);

describe('a batch', () => {
  it('gives what lies before a slow deal, and works on past it as far as the window', async () => {
    const { seen, answers } = endlessBatch(3);
    expect(linesOf(await answers.next())).toEqual([1, 2]);
    const next = answers.next();
    await manyTurns();
    expect(seen).toMatchObject({ read: WINDOW + GROUP, answered: WINDOW + GROUP - 1 });
    seen.held = undefined;
    expect(linesOf(await next)).toEqual(Array.from({ length: WINDOW + GROUP - 2 }, (_, index) => index + 3));
    await answers.return();
  });

  it('stops reading while its answers are not taken', async () => {
    const { seen, answers } = endlessBatch();
    const taken = linesOf(await answers.next()).length;
    await manyTurns();
    expect(seen.read - taken).toBeLessThan(WINDOW + GROUP);
    await answers.return();
  });

  it('fails if a lane fails, rather than wait for ever', async () => {
    const lane = { work: () => Promise.reject(new Error('thread lost')), close: () => Promise.resolve() };
    await expect(new Dispatcher(2, () => Promise.resolve(lane)).run([[1, 2]]).next()).rejects.toThrow(
      'thread lost',
    );
  });

  it('counts a line break once when it is split between two reads', async () => {
    async function* pieces() {
      yield* ['one\r', '\ntw', 'o\r', '\n', '\nfour'];
    }
    const lines = [];
    for await (const group of splitLines(pieces())) lines.push(...group);
    expect(lines).toEqual([
      { line: 1, text: 'one' },
      { line: 2, text: 'two' },
      { line: 4, text: 'four' },
    ]);
  });
});
