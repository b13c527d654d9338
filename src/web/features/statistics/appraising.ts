import { appraisalOf } from '../../../session/appraisal.ts';
import { awaitingAppraisal } from '../../../session/progress.ts';
import { ownGame } from '../../core/opening.ts';
import { storeAppraisal } from '../../storage/appraisals.ts';
import { resumeStored } from '../../storage/resuming.ts';
import { allSummaries } from '../../storage/summaries.ts';
import { read } from '../../storage/transactions.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';
import { dealInPlay } from './in-play.ts';
import { summaries } from './statistics.ts';

const appraiser = new BackgroundWorker({ fillsIdleTime: true });

/** By game: how often it has been begun. One that takes longer than the player's pauses must not hold up the rest. */
const tries = new Map<string, number>();
/** What the player's own game was when nothing was left to do. Until that changes, a pause need not even look. */
let doneDuring: string | undefined;

export async function appraisePastGames(stop: AbortSignal, isAwaited: boolean): Promise<void> {
  const during = `${ownGame.peek()?.record.id} ${ownGame.peek()?.won}`;
  if (stop.aborted || (doneDuring === during && !isAwaited)) return;
  stop.addEventListener('abort', () => appraiser.drop());
  const triesOf = ({ id }: { id: string }): number => tries.get(id) ?? 0;
  const awaiting = awaitingAppraisal(await allSummaries(), dealInPlay());
  for (const game of awaiting.toSorted((one, other) => triesOf(one) - triesOf(other))) {
    if (stop.aborted) return;
    tries.set(game.id, triesOf(game) + 1);
    if ((await appraiseGame(game.id, stop)) === 'failed') break;
  }
  if (!stop.aborted) doneDuring = during;
}

async function appraiseGame(id: string, stop: AbortSignal): Promise<'failed' | undefined> {
  // Not by `gameWithId`, which would trouble the player with a game that cannot be read.
  const stored = await read((reading) => reading.objectStore('games').get(id));
  const resumed = await resumeStored(stored?.record).catch(() => undefined);
  if (!resumed?.ok || stop.aborted) return undefined;
  const { positions, moves, record } = resumed.value;
  const appraised = await appraiser.ask('appraise', { positions, moves });
  if (typeof appraised === 'string') return appraised === 'failed' ? appraised : undefined;
  const appraisal = appraisalOf(record, appraised);
  if (await storeAppraisal(id, appraisal))
    summaries.value = summaries.peek()?.map((game) => (game.id === id ? { ...game, appraisal } : game));
  return undefined;
}
