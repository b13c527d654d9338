import { type Summary, summaryOf } from '../../../session/summary.ts';
import { session } from '../../core/current.ts';
import { allSummaries } from '../../storage/summaries.ts';
import { refusedChanges } from '../../storage/unsaved.ts';
import { turnToWrite } from '../../storage/write-queue.ts';

/** Every game that has been begun, with those that storage has yet to take. */
export async function gamesSoFar(): Promise<Summary[]> {
  await turnToWrite();
  const stored = await allSummaries();
  const fresh = [...refusedChanges().map((change) => change.session), session.peek()]
    .filter(({ started }) => started)
    .map((game) => summaryOf(game));
  return [...new Map([...stored, ...fresh].map((summary) => [summary.id, summary])).values()];
}
