import type { Question } from '../batch/answer.ts';
import { answerInOrder } from '../batch/in-order.ts';
import { BAD_INPUT } from '../errors.ts';
import { countOf, duration, grouped } from '../figures.ts';
import { countDeals, openDealFile } from '../input/deal-file.ts';
import { STANDARD_INPUT } from '../input/text.ts';
import { print, printPatiently } from '../output.ts';
import { canShowProgress, NO_BAR, type ProgressBar, startProgressBar } from '../progress-bar.ts';
import { answerJson } from './answer-json.ts';
import { answerLine } from './answer-text.ts';

const JOINED_NOTE = ' No line is a whole deal, so the lines from there on were read as one.';

type Tally = Record<'winnable' | 'unwinnable' | 'unknown' | 'bad', number>;

export async function solveFile(
  file: string,
  question: Question,
  { json, threads }: { json: boolean; threads: number },
): Promise<void> {
  const opened = await openDealFile(file);
  if (opened.kind === 'one') {
    const { solveOne } = await import('./one.ts');
    solveOne(opened.deal, question, { json, note: opened.isJoined ? JOINED_NOTE : '' });
    return;
  }

  const startedAt = performance.now();
  const tally: Tally = { winnable: 0, unwinnable: 0, unknown: 0, bad: 0 };
  const bar = await barFor(file);
  let done = 0;
  try {
    for await (const answers of answerInOrder(
      opened.groups,
      question,
      opened.isKnownToHoldOne ? 1 : threads,
    )) {
      if (process.stdout.isTTY) bar.clear();
      const lines: string[] = [];
      for (const answer of answers) {
        if (json) lines.push(answerJson(answer, question));
        if ('error' in answer) {
          // The answers above it go first, so that a terminal shows them all in order.
          await printPatiently(lines.splice(0));
          bar.clear();
          console.error(`error: Line ${answer.line}: ${answer.error}`);
          process.exitCode = BAD_INPUT;
        } else if (!json) lines.push(answerLine(answer));
        tally['error' in answer ? 'bad' : answer.verdict]++;
      }
      await printPatiently(lines);
      bar.update((done += answers.length));
    }
  } finally {
    bar.stop();
  }
  if (!json) print('', summary(tally, performance.now() - startedAt));
}

async function barFor(file: string): Promise<ProgressBar> {
  const isTyped = file === STANDARD_INPUT && process.stdin.isTTY;
  return canShowProgress() && !isTyped ? startProgressBar(await countDeals(file)) : NO_BAR;
}

function summary({ winnable, unwinnable, unknown, bad }: Tally, ms: number): string {
  const deals = countOf(winnable + unwinnable + unknown, 'deal');
  const verdicts = `${grouped(winnable)} winnable, ${grouped(unwinnable)} unwinnable, ${grouped(unknown)} unknown`;
  return `${deals} in ${duration(ms)}: ${verdicts}.${bad > 0 ? ` ${countOf(bad, 'bad line')}.` : ''}`;
}
