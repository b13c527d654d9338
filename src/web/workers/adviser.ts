import type { Advice } from '../../advice/advice.ts';
import type { Position } from '../../engine/position.ts';
import type { Referee } from '../../engine/referee.ts';
import { type Answer, BackgroundWorker } from './background-worker.ts';

/** It is only ever sent views, so no hidden card reaches its thread. It stays, so that a hint comes at once. */
const worker = new BackgroundWorker({ staysReady: true });
let latest: { readonly position: Position; readonly answer: Promise<Answer<Advice>> } | undefined;

/** Asking again about the same position costs nothing. Asking about another drops the first. */
export async function adviceOn(referee: Referee, position: Position): Promise<Answer<Advice>> {
  if (latest?.position !== position)
    latest = { position, answer: worker.ask('advise', referee.viewOf(position)) };
  const answer = await latest.answer;
  if (answer === 'failed') latest = undefined;
  return answer;
}

export function dropAdvice(): void {
  worker.drop();
  latest = undefined;
}
