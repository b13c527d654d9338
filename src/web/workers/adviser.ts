import type { Advice } from '../../advice/advice.ts';
import type { RankedMove } from '../../advice/ranking.ts';
import type { KnownTable } from '../../advice/unknown/layouts.ts';
import type { Position } from '../../engine/position.ts';
import type { Referee } from '../../engine/referee.ts';
import { type Answer, BackgroundWorker } from './background-worker.ts';
import type { Seen } from './messages.ts';

type Style = Seen['style'];

export interface Answers {
  /** It may lack the next best plans, which take longer than the best one does. */
  readonly best: Promise<Answer<Advice>>;
  readonly whole: Promise<Answer<Advice>>;
}

interface Asked extends Answers {
  readonly position: Position;
  readonly style: Style;
}

/** It is only ever sent views, so no hidden card reaches its thread. It stays, so that a hint comes at once. */
const worker = new BackgroundWorker({ staysReady: true });
let latest: Asked | undefined;

/** Asking the same again costs nothing. Asking anything else drops the first. */
export function adviceOn(referee: Referee, position: Position, style: Style): Answers {
  if (latest?.position !== position || latest.style !== style) latest = ask(referee, position, style);
  return latest;
}

function ask(referee: Referee, position: Position, style: Style): Asked {
  let tellBest: (best: Answer<Advice>) => void;
  const best = new Promise<Answer<Advice>>((resolve) => (tellBest = resolve));
  const whole = worker.ask('advise', { view: referee.viewOf(position), style }, tellBest!).then((answer) => {
    if (typeof answer === 'string' && latest?.best === best) latest = undefined;
    tellBest(answer);
    return answer;
  });
  return { position, style, best, whole };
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
  await latest?.whole;
  if (stop.aborted) return 'dropped';
  const answer = worker.ask('rank', seen, onProgress);
  const drop = (): void => worker.drop();
  stop.addEventListener('abort', drop);
  return answer.finally(() => stop.removeEventListener('abort', drop));
}
