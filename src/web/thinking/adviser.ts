import type { Advice } from '../../advice/advice.ts';
import { viewOf } from '../../games/klondike/view.ts';
import type { Position } from '../../games/registry.ts';
import { HEARTBEAT_MS, type Reply, type Request } from './messages.ts';

/** A new worker may have to be fetched first. */
const START_PATIENCE_MS = 15_000;
const SILENCE_MS = 5 * HEARTBEAT_MS;
const MOST_TRIES = 3;

export type Answer = Advice | 'dropped' | 'failed';

interface Question {
  readonly position: Position;
  readonly request: Request;
  readonly answer: Promise<Answer>;
  /** Gone once it is answered. */
  settle?: (answer: Answer) => void;
  tries: number;
}

let worker: Worker | undefined;
let hasSpoken = false;
let watchdog: number | undefined;
let question: Question | undefined;
let lastId = 0;

/** Asking again about the same position costs nothing. Asking about another drops the first. */
export function adviceOn(position: Position): Promise<Answer> {
  if (question?.position === position) return question.answer;
  dropAdvice();
  let settle: Question['settle'];
  const answer = new Promise<Answer>((resolve) => (settle = resolve));
  question = { position, request: { id: ++lastId, view: viewOf(position) }, answer, settle, tries: 0 };
  sendQuestion();
  return answer;
}

export function dropAdvice(): void {
  if (question?.settle !== undefined) worker?.postMessage({ id: ++lastId } satisfies Request);
  answerWith('dropped');
  question = undefined;
}

function answerWith(answer: Answer): void {
  clearTimeout(watchdog);
  question?.settle?.(answer);
  delete question?.settle;
}

function sendQuestion(): void {
  if (question?.settle === undefined) return;
  if (++question.tries > MOST_TRIES) {
    answerWith('failed');
    question = undefined;
    return;
  }
  try {
    (worker ??= startWorker()).postMessage(question.request);
    watch();
  } catch {
    replaceWorker();
  }
}

function startWorker(): Worker {
  const started = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
  hasSpoken = false;
  started.addEventListener('error', (event) => {
    event.preventDefault();
    if (started === worker) replaceWorker();
  });
  started.addEventListener('message', ({ data: reply }: MessageEvent<Reply>) => {
    hasSpoken = true;
    if (reply !== 'alive' && reply.id === question?.request.id) answerWith(reply.advice);
    else if (question?.settle !== undefined) watch();
  });
  return started;
}

/** A slow device gets more time with each try. */
function watch(): void {
  clearTimeout(watchdog);
  watchdog = window.setTimeout(
    replaceWorker,
    hasSpoken ? SILENCE_MS * question!.tries ** 2 : START_PATIENCE_MS,
  );
}

function replaceWorker(): void {
  worker?.terminate();
  worker = undefined;
  sendQuestion();
}
