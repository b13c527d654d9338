// Every read and write goes through here, so that none can wait for ever or hold a lock for a page that is away.
import { signal } from '@preact/signals';
import { connection, disconnect, STORES, type Transaction, type Writing } from './database.ts';

/** How long the database may leave every job unanswered. Going through all the games takes far longer. */
const PATIENCE_MS = { small: 2000, large: 120_000 };
/** After a silence, jobs fail at once for a while, so that a row of them does not wait it out one by one. */
const REST_MS = 1500;
const TRIES = 2;

type JobSize = keyof typeof PATIENCE_MS;
type Interruption = 'silence' | 'page-away';

interface Job {
  size: JobSize;
  readonly interrupt: (cause: Interruption) => void;
}

export const isSaving = signal(true);

const jobs = new Set<Job>();
let watchdog: number | undefined;
let isResting = false;
/** Pending while the browser keeps the page for its Back button. */
let comeback: Promise<unknown> | undefined;

/** WebKit freezes such a page with its open transactions, and their locks then stop every other page. */
export function letGoOfLocks({ persisted }: PageTransitionEvent): void {
  if (!persisted) return;
  comeback = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true })).then(
    () => (comeback = undefined),
  );
  for (const job of jobs) job.interrupt('page-away');
}

/** Jobs wait for each other's locks, so they share one watch, which starts anew whenever one of them ends. */
function watchJobs(): void {
  clearTimeout(watchdog);
  if (jobs.size === 0) return;
  const patience = Math.max(...Array.from(jobs, ({ size }) => PATIENCE_MS[size]));
  watchdog = window.setTimeout(() => {
    disconnect();
    for (const job of jobs) job.interrupt('silence');
  }, patience);
}

function abort(transaction: Pick<IDBTransaction, 'abort'> | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}

function tryOnce<Mode extends IDBTransactionMode, Value>(
  mode: Mode,
  size: JobSize,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  let transaction: Transaction<Mode> | undefined;
  let job: Job;
  const outcome = new Promise<Value>((resolve, reject) => {
    job = { size: 'small', interrupt: (cause) => (abort(transaction), reject(cause)) };
    jobs.add(job);
    if (jobs.size === 1) watchJobs();
    const run = async (): Promise<void> => {
      const open = await connection();
      if (!jobs.has(job) || comeback !== undefined) return;
      transaction = open.transaction(STORES, mode);
      resolve((await Promise.all([begin(transaction), transaction.done]))[0]);
    };
    const begin = async (begun: Transaction<Mode>): Promise<Value> => {
      if (size === 'large') {
        // It earns its patience by a first answer.
        await begun.objectStore('stakes').count();
        job.size = size;
        watchJobs();
      }
      return work(begun);
    };
    run().catch((error: unknown) => (abort(transaction), reject(error)));
  });
  return outcome.finally(() => {
    jobs.delete(job);
    watchJobs();
  });
}

/** iOS drops connections without saying so, so a job that fails gets one more try on a new one. */
async function perform<Mode extends IDBTransactionMode, Value>(
  mode: Mode,
  size: JobSize,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value | undefined> {
  for (let tries = 0; tries < TRIES && !isResting;) {
    if (comeback !== undefined) await comeback;
    try {
      return await tryOnce(mode, size, work);
    } catch (cause) {
      if (cause instanceof DOMException && cause.name === 'QuotaExceededError') break;
      if (cause !== 'page-away') tries++;
      if (cause !== 'page-away' && cause !== 'silence') disconnect();
      if (cause === 'silence' && tries === TRIES) rest();
    }
  }
  isSaving.value = false;
  return undefined;
}

function rest(): void {
  isResting = true;
  setTimeout(() => (isResting = false), REST_MS);
}

/** Gives nothing, and raises the "not saving" flag, if storage fails. `work` may be run twice. */
export function read<Value>(
  work: (reading: Transaction<'readonly'>) => Promise<Value>,
  size: JobSize = 'small',
): Promise<Value | undefined> {
  return perform('readonly', size, work);
}

/** As `read`. All of `work` is stored, or none of it, and no other tab writes in between. */
export function write<Value>(
  work: (writing: Writing) => Promise<Value>,
  size: JobSize = 'small',
): Promise<Value | undefined> {
  return perform('readwrite', size, work);
}
