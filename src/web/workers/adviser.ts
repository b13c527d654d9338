import type { Advice } from '../../advice/advice.ts';
import type { RankedMove } from '../../advice/ranking.ts';
import type { KnownTable } from '../../advice/unknown/layouts.ts';
import type { Position } from '../../engine/position.ts';
import type { Referee } from '../../engine/referee.ts';
import { type Answer, BackgroundWorker } from './background-worker.ts';
import type { Seen } from './messages.ts';

type Style = Seen['style'];

/** It is only ever sent views, so no hidden card reaches its thread. It stays, so that a hint comes at once. */
const worker = new BackgroundWorker({ staysReady: true });
let latest:
  | { readonly position: Position; readonly style: Style; readonly answer: Promise<Answer<Advice>> }
  | undefined;

/** Asking the same again costs nothing. Asking anything else drops the first. */
export async function adviceOn(referee: Referee, position: Position, style: Style): Promise<Answer<Advice>> {
  if (latest?.position !== position || latest.style !== style)
    latest = { position, style, answer: worker.ask('advise', { view: referee.viewOf(position), style }) };
  const asked = latest;
  const answer = await asked.answer;
  if (typeof answer === 'string' && latest === asked) latest = undefined;
  return answer;
}

/** It is sent all that the player has entered, which may be more than a view. */
const guesser = new BackgroundWorker();
let unsure:
  { readonly table: KnownTable; readonly style: Style; readonly answer: Promise<Answer<Advice>> } | undefined;

/** The same for a table whose view would hold stand-ins. */
export async function unsureAdviceOn(table: KnownTable, style: Style): Promise<Answer<Advice>> {
  if (unsure?.table !== table || unsure.style !== style)
    unsure = { table, style, answer: guesser.ask('adviseUnsure', { table, style }) };
  const asked = unsure;
  const answer = await asked.answer;
  if (typeof answer === 'string' && unsure === asked) unsure = undefined;
  return answer;
}

export function dropAdvice(): void {
  guesser.drop();
  worker.drop();
  latest = undefined;
}

/** It shares the hints' worker, which is warm, and so waits for any advice that is on its way. */
export async function rankingOn(
  seen: Seen,
  stop: AbortSignal,
  onProgress: (soFar: RankedMove[]) => void,
): Promise<Answer<RankedMove[]>> {
  await latest?.answer;
  if (stop.aborted) return 'dropped';
  const answer = worker.ask('rank', seen, onProgress);
  const drop = (): void => worker.drop();
  stop.addEventListener('abort', drop);
  return answer.finally(() => stop.removeEventListener('abort', drop));
}
