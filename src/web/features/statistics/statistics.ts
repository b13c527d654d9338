import { signal } from '@preact/signals';
import { parseLink } from '../../../formats/link.ts';
import { rulesPartOf, type Summary } from '../../../session/summary.ts';
import { allSummaries, storeVerdicts } from '../../storage/summaries.ts';
import { turnToWrite } from '../../storage/write-queue.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';

const DEALS_AT_A_TIME = 40;

const solver = new BackgroundWorker();

/** The latest first. */
export const summaries = signal<readonly Summary[] | undefined>(undefined);

/** Reads the summaries, and then has the solver fill in the verdicts that they lack. Gives the way to stop. */
export function loadSummaries(): () => void {
  const stopping = new AbortController();
  void load(stopping.signal);
  return () => {
    stopping.abort();
    solver.drop();
    summaries.value = undefined;
  };
}

async function load(stop: AbortSignal): Promise<void> {
  await turnToWrite();
  let all = (await allSummaries()).toSorted((one, other) => other.createdAt - one.createdAt);
  while (!stop.aborted) {
    summaries.value = all;
    const lacking = all.filter(
      (game) => game.winnable === undefined && !game.uncounted && !game.isPartlyUnknown,
    );
    const open = lacking
      .filter(({ link }) => rulesPartOf(link) === rulesPartOf(lacking[0]!.link))
      .slice(0, DEALS_AT_A_TIME);
    const links = open
      .map(({ link }) => parseLink(new URLSearchParams(link)))
      .flatMap((link) => (link.ok && link.value?.start ? [link.value] : []));
    if (open.length === 0 || links.length < open.length) return;
    const verdicts = await solver.ask('verdicts', {
      starts: links.map(({ start }) => start!),
      rules: links[0]!.rules,
    });
    if (typeof verdicts === 'string') return;
    const byId = new Map(open.map(({ id }, index) => [id, verdicts[index] ?? null]));
    all = all.map((game) => (byId.has(game.id) ? { ...game, winnable: byId.get(game.id) } : game));
    await storeVerdicts(byId);
  }
}
