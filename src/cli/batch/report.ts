import type { Game } from '../../engine/game.ts';
import type { Position, Rules } from '../../engine/position.ts';
import { withoutPauses } from '../../solver/slices.ts';
import { numbersIn } from '../deal-range.ts';
import { BAD_INPUT, InputError } from '../errors.ts';
import { countOf } from '../figures.ts';
import { countDeals, openDealFile } from '../input/deal-file.ts';
import { refusalText, startOnLines } from '../input/read-start.ts';
import { STANDARD_INPUT } from '../input/text.ts';
import { outputTakesColour, print, printPatiently } from '../output.ts';
import { canShowProgress, NO_BAR, type ProgressBar, startProgressBar } from '../progress-bar.ts';
import { type Range, sizeOf } from '../survey/ranges.ts';
import { labelled, tableText } from '../table-text.ts';
import { printNotice } from '../terminal-text.ts';
import { type Answer, type Done, type Job, positionOf, type Question, searchAnswer } from './answer.ts';
import { answerInOrder, type JobGroups } from './in-order.ts';
import { loadWork, type Task } from './tasks.ts';

/** How a command prints its answers. */
export interface Report<Kind extends Task> {
  /** Those that are undefined are left out. */
  jsonFields(answer: Done<Kind>): object;
  /** One deal's answer in full, to go under its table. */
  text(game: Game, position: Position, answer: Done<Kind>): string[];
  /** A batch's answer, on one line. It is counted towards the summary. */
  line(answer: Done<Kind>): string;
  summary(ms: number): string;
}

export interface Run<Kind extends Task> {
  readonly question: Question<Kind>;
  readonly report: Report<Kind>;
  readonly json: boolean;
  readonly threads: number;
}

/** Answers one deal on this thread. */
export async function answerOne<Kind extends Task>(job: Job, run: Run<Kind>): Promise<void> {
  const { question, report, json } = run;
  const work = await loadWork(question);
  const position = positionOf(work.game, job, question);
  if ('error' in position) {
    if (json && position.line !== undefined) print(jsonOf(position, report));
    throw new InputError(refusalText(position));
  }
  if (!json) {
    const title = typeof job === 'number' ? [labelled('Deal', job)] : [];
    print(...title, ...tableText(work.game, position, { colour: outputTakesColour() }), '');
  }
  const answer = withoutPauses(searchAnswer(job, question, work, () => performance.now())) as Done<Kind>;
  print(...(json ? [jsonOf(answer, report)] : report.text(work.game, position, answer)));
}

export async function answerFile<Kind extends Task>(file: string, run: Run<Kind>): Promise<void> {
  const { rules } = run.question;
  const opened = await openDealFile(file, rules);
  if (opened.kind === 'one') return answerOne(startOnLines(opened.lines, rules), run);
  const threads = opened.isKnownToHoldOne ? 1 : run.threads;
  return answerBatch({ groups: opened.groups, startBar: () => barFor(file, rules) }, { ...run, threads });
}

export function answerRange<Kind extends Task>(range: Range, run: Run<Kind>): Promise<void> {
  const count = sizeOf([range]);
  const batch = { groups: numbersIn(range), firstDeal: range[0], startBar: () => startProgressBar(count) };
  return answerBatch(batch, { ...run, threads: Math.min(run.threads, count) });
}

interface Batch {
  readonly groups: JobGroups;
  /** For a run of numbered deals, which have no lines to be known by. */
  readonly firstDeal?: number;
  readonly startBar: () => Promise<ProgressBar>;
}

async function answerBatch<Kind extends Task>(
  { groups, firstDeal, startBar }: Batch,
  { question, report, json, threads }: Run<Kind>,
): Promise<void> {
  const startedAt = performance.now();
  const bar = await startBar();
  let done = 0;
  let bad = 0;
  try {
    for await (const answers of answerInOrder(groups, question, threads)) {
      if (process.stdout.isTTY) bar.clear();
      const lines: string[] = [];
      for (const [index, answer] of answers.entries()) {
        const deal = firstDeal === undefined ? undefined : firstDeal + done + index;
        const label = deal === undefined ? `Line ${answer.line}` : `Deal ${deal}`;
        if (json) lines.push(jsonOf(answer, report, deal));
        if ('error' in answer) {
          // The answers above it go first, so that a terminal shows them all in order.
          await printPatiently(lines.splice(0));
          bar.clear();
          printNotice(`error: ${deal === undefined ? refusalText(answer) : `${label}: ${answer.error}`}`);
          process.exitCode = BAD_INPUT;
          bad++;
        } else if (!json) lines.push(`${label}: ${report.line(answer)}`);
      }
      await printPatiently(lines);
      bar.update((done += answers.length));
    }
  } finally {
    bar.stop();
  }
  if (json) return;
  const refused = countOf(bad, firstDeal === undefined ? 'bad line' : 'refused deal');
  print('', report.summary(performance.now() - startedAt) + (bad > 0 ? ` ${refused}.` : ''));
}

function jsonOf<Kind extends Task>(answer: Answer<Kind>, report: Report<Kind>, deal?: number): string {
  if ('error' in answer) return JSON.stringify({ deal, line: answer.line, error: answer.error });
  return JSON.stringify({
    deal,
    line: answer.line,
    ...report.jsonFields(answer),
    ms: Math.round(answer.ms * 1000) / 1000,
  });
}

async function barFor(file: string, rules: Rules): Promise<ProgressBar> {
  const isTyped = file === STANDARD_INPUT && process.stdin.isTTY;
  return canShowProgress() && !isTyped ? startProgressBar(await countDeals(file, rules)) : NO_BAR;
}
