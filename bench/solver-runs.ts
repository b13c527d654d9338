// Runs the built command and its peers as separate processes, so that the benchmark's own loader touches neither.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

export interface Answer {
  readonly verdict: string;
  readonly moves?: string;
  readonly states: number;
  readonly ms: number;
}

export interface Run<Line> {
  readonly lines: Line[];
  /** From starting the process to its end. */
  readonly seconds: number;
}

const PEER_VERDICTS: [verdict: string, spelling: RegExp][] = [
  ['unwinnable', /\b(?:unwinnable|unsolvable|impossible)\b/iu],
  ['unknown', /\b(?:unknown|timeout|terminated)\b/iu],
  ['winnable', /\b(?:winnable|solvable|solved)\b/iu],
];

export async function runKabal(command: string, decks: string[], flags: string[]): Promise<Run<Answer>> {
  const args = [command, 'solve', '-', '--json', ...flags];
  const { lines, seconds } = await feed('kabal', decks, () =>
    spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] }),
  );
  return { lines: lines.map((line) => JSON.parse(line) as Answer), seconds };
}

/** A line may end in the milliseconds that the deal took. */
export async function runPeer(
  commandLine: string,
  decks: string[],
): Promise<Run<Pick<Answer, 'verdict' | 'ms'>>> {
  const { lines, seconds } = await feed('The peer', decks, () =>
    spawn(commandLine, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] }),
  );
  const answers = lines.map((line) => {
    const known = PEER_VERDICTS.find(([, spelling]) => spelling.test(line));
    if (known === undefined) throw new Error(`The peer printed "${line}", which is not a verdict.`);
    return { verdict: known[0], ms: Number(/\s([\d.]+)$/u.exec(line)?.[1]) };
  });
  return { lines: answers, seconds };
}

async function feed(name: string, decks: string[], start: () => ChildProcess): Promise<Run<string>> {
  const startedAt = performance.now();
  const child = start();
  // A program that leaves early is reported below, by its status or its count of lines.
  child.stdin!.on('error', () => {}).end(`${decks.join('\n')}\n`);
  const [output, [status]] = await Promise.all([text(child.stdout!), once(child, 'close')]);
  const seconds = (performance.now() - startedAt) / 1000;
  const lines = output.split(/\r?\n/u).filter((line) => line !== '');
  if (status !== 0) throw new Error(`${name} ended with status ${status}.`);
  if (lines.length !== decks.length) {
    throw new Error(`${name} printed ${lines.length} lines for ${decks.length} deals.`);
  }
  return { lines, seconds };
}
