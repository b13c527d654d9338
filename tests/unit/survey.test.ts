import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { winnableInterval } from '../../src/solver/interval.ts';
import { deal, solve } from '../../src/index.ts';
import { endOf, scratchFolder, startPiped } from '../support/piped-command.ts';

const { folder, write } = scratchFolder();
/** A budget so small that all three verdicts turn up. */
const RUN = '--draw 3 --max-states 200 --json --threads 1';
const ENDLESS = 900_000_000;

function start(line: string, files: string[] = [], cache = join(folder, 'cache')) {
  return startPiped(['survey', ...line.split(' '), ...files], { XDG_CACHE_HOME: cache });
}
const survey = (...args: Parameters<typeof start>) => endOf(start(...args));
const merge = (...files: string[]) => survey('--json --merge', files);
const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

/** Ends a survey by a signal once it has saved more than `deals`. */
async function interrupt(
  child: ReturnType<typeof start>,
  signal: NodeJS.Signals,
  findState: () => string,
  deals = 0,
) {
  onTestFinished(() => void child.kill('SIGKILL'));
  const ending = endOf(child);
  await vi.waitFor(() => expect(readJson(findState()).deals).toBeGreaterThan(deals), { timeout: 100_000 });
  child.kill(signal);
  return { ...(await ending), state: readJson(findState()) };
}

let whole: string;
let shards: string[];
beforeAll(async () => {
  const outputs = await Promise.all(
    ['1/1', '1/3', '2/3', '3/3'].map((shard) => survey(`--deals 100 --from 11 --shard ${shard} ${RUN}`)),
  );
  [whole, ...shards] = outputs.map(({ stdout }) => stdout);
});

describe('the interval', () => {
  it("matches Newcombe's worked examples of Wilson's method", () => {
    expect(winnableInterval(81, 0, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
    expect(winnableInterval(0, 0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
  });

  it('counts unknown deals against both ends', () => {
    expect(winnableInterval(70, 10, 100)).toEqual([
      winnableInterval(70, 0, 100)[0],
      winnableInterval(80, 0, 100)[1],
    ]);
    expect(winnableInterval(0, 0, 0)).toEqual([0, 1]);
  });
});

describe('kabal survey', () => {
  it('counts the verdicts of its deals, on any number of threads', async () => {
    const numbers = Array.from({ length: 100 }, (_, index) => index + 11);
    const verdictOf = (number: number) =>
      solve(deal(number, { draw: 3 }), { maxStates: 200, verdictOnly: true }).verdict;
    const [won, lost, open] = ['winnable', 'unwinnable', 'unknown'].map((verdict) =>
      numbers.filter((number) => verdictOf(number) === verdict),
    );
    expect(JSON.parse(whole)).toMatchObject({
      deals: 100,
      winnable: won.length,
      unwinnable: lost.length,
      unknown: open.length,
      unknownDeals: open,
      interval: winnableInterval(won.length, open.length, 100),
    });
    expect((await survey(`--deals 100 --from 11 ${RUN} --threads 2`)).stdout).toBe(whole);
  });

  it('prints for people, and allows a shard with no deals', async () => {
    expect((await survey('--deals 1 --shard 1/2')).stdout).toMatch(/^Interval +0.00 % to 100.00 % winnable/m);
  });

  it.each([
    ['--draw 3', 2, 'give --deals'],
    ['--deals 10 --shard 0/2', 2, 'counted from 1'],
    ['--deals 10 --shard 3/2', 2, 'counted from 1'],
    ['--merge a.json --draw 3', 2, 'cannot be used with'],
    ['--deals 10 --from 999999995', 1, 'past the last deal'],
    ['--deals 10 --state no/such/folder.json', 1, 'Cannot write'],
  ])('refuses %s', async (line, status, message) => {
    expect(await survey(line)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('a stopped survey', () => {
  it('has the counts of an unbroken run after a kill and after Ctrl+C', async () => {
    const file = join(folder, 'state.json');
    const resume = () => start(`--deals ${ENDLESS} ${RUN} --threads 2 --state`, [file]);
    const killed = await interrupt(resume(), 'SIGKILL', () => file);
    const { status, stderr, state } = await interrupt(resume(), 'SIGINT', () => file, killed.state.deals);
    // Windows has no signals: it ends the process at once, which leaves no status.
    expect(status).toBe(process.platform === 'win32' ? null : 130);
    expect(stderr).toContain(`Resuming after ${killed.state.deals.toLocaleString('en')} of`);
    const unbroken = JSON.parse((await survey(`--deals ${state.deals} ${RUN}`)).stdout);
    expect(state).toEqual({ ...unbroken, planned: [[1, ENDLESS]], missing: [[state.deals + 1, ENDLESS]] });
  });

  it('ends with the output of an unbroken run, and keeps a named state', async () => {
    const file = write(shards[0]);
    expect(await survey(`--deals 100 --from 11 ${RUN} --state`, [file])).toEqual({
      status: 0,
      stdout: whole,
      stderr: 'Resuming after 33 of 100 deals.\n',
    });
    expect(readFileSync(file, 'utf8')).toBe(whole);
  });

  it('resumes from the cache folder unasked, and clears it at the end', async () => {
    const cache = join(folder, 'own-cache');
    const cached = () => readdirSync(join(cache, 'sjuerkabal')).filter((name) => name.endsWith('.json'));
    const resume = () => start(`--deals ${ENDLESS} ${RUN}`, [], cache);
    const { state } = await interrupt(resume(), 'SIGKILL', () => join(cache, 'sjuerkabal', cached()[0]));
    const deals = ENDLESS - 5;
    const nearlyDone = {
      ...state,
      deals,
      winnable: state.winnable + deals - state.deals,
      covered: [[1, deals]],
    };
    write(JSON.stringify(nearlyDone), join('own-cache', 'sjuerkabal', cached()[0]));
    expect(JSON.parse((await endOf(resume())).stdout)).toMatchObject({ deals: ENDLESS, missing: [] });
    expect(cached()).toEqual([]);
  });

  it('runs when the cache folder cannot be made', async () => {
    expect(await survey(`--deals 100 --from 11 ${RUN}`, [], write('a file'))).toMatchObject({
      status: 0,
      stdout: whole,
    });
  });

  it.each([
    ['--draw 1', 'the rules klondike, draw 3'],
    ['--max-states 300', 'other limits'],
    ['--from 12', 'deals 11 to 110'],
    ['--shard 2/3', 'another shard'],
  ])('leaves alone a state that does not fit %s', async (change, message) => {
    const file = write(shards[0]);
    const ended = await survey(`--deals 100 --from 11 ${RUN} ${change} --state`, [file]);
    expect(ended).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect(readFileSync(file, 'utf8')).toBe(shards[0]);
  });
});

describe('kabal survey --merge', () => {
  it('gives exactly the whole run, from files in any order or from one file', async () => {
    const exact = { status: 0, stdout: whole, stderr: '' };
    const reformatted = Buffer.from(`\uFEFF${JSON.stringify(JSON.parse(shards[2]), null, 2)}`, 'utf16le');
    expect(await merge(write(reformatted), write(shards[0]), write(shards[1]))).toEqual(exact);
    expect(await merge(write(shards.join('')))).toEqual(exact);
  });

  it('says which deals are missing, and its output can be merged again', async () => {
    const { status, stdout, stderr } = await merge(write(shards[0]), write(shards[2]));
    expect([status, JSON.parse(stdout).missing]).toEqual([0, [[44, 76]]]);
    expect(stderr).toContain('missing 33 deals: 44 to 76');
    expect((await merge(write(stdout), write(shards[1]))).stdout).toBe(whole);
  });

  it('reads version 1 whole, and gives a rule that is not named its default', async () => {
    const released = JSON.parse(readFileSync('tests/data/survey-v1.json', 'utf8'));
    for (const rules of [released.rules, { game: 'klondike', draw: 3 }]) {
      const { stdout } = await merge(write(JSON.stringify({ ...released, rules })));
      expect(JSON.parse(stdout)).toEqual(released);
    }
  });

  const changed = (fields: object) => JSON.stringify({ ...JSON.parse(shards[1]), ...fields });
  it.each([
    ['an overlap', () => whole, 'both count deals 11 to 43'],
    ['other rules', () => shards[1].replace('"draw":3', '"draw":1'), 'The rules differ'],
    ['a file cut short', () => shards[1].slice(0, 80), 'not whole JSON'],
    ['an empty file', () => '', 'it is empty'],
    ['wrong counts', () => changed({ winnable: 1000 }), 'do not add up'],
    ['a missing field', () => changed({ covered: undefined }), '"covered" is missing'],
    ['a later version', () => changed({ surveyVersion: 2 }), 'newer version'],
    ['an unknown rule', () => shards[1].replace('"draw":3', '"draw":3,"jokers":2'), 'newer version'],
    ['an unknown value', () => shards[1].replace('"draw":3', '"draw":2'), 'newer version'],
    ['an unknown game', () => changed({ rules: { game: 'a later game' } }), 'newer version'],
    ['an unknown limit', () => changed({ limits: [{ memoryLimitBytes: 1, maxDepth: 9 }] }), 'newer version'],
    ['rules with no game', () => changed({ rules: { draw: 3 } }), '"rules" is missing or wrong'],
  ])('refuses %s by name', async (_, contents, message) => {
    const bad = write(contents());
    const { status, stdout, stderr } = await merge(write(shards[0]), bad);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(message);
    expect(stderr).toContain(`"${bad}"`);
  });
});
