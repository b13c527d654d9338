import type { Command } from 'commander';
import { makeDeck } from '../formats/deck.ts';
import type { Run } from './batch/report.ts';
import type { Task } from './batch/tasks.ts';
import { addDealFlags, type DealFlags, readStart } from './deal-flags.ts';

/** For a command that takes one deal or a file of them. */
export function addDealSource(command: Command): Command {
  command
    .usage('(--deal <number> | --deck <cards> | <file>) [options]')
    .argument('[file]', 'a file of deck lines, or - for standard input');
  return addDealFlags(command);
}

export async function answerDealSource<Kind extends Task>(command: Command, run: Run<Kind>): Promise<void> {
  const [file] = command.args;
  const { deal, deck } = command.opts<DealFlags>();
  if ((file === undefined) === ((deal ?? deck) === undefined)) {
    command.error('error: give one of --deal <number>, --deck <cards> or a file (- for standard input)');
  }
  const { answerFile, answerOne } = await import('./batch/report.ts');
  if (file !== undefined) return answerFile(file, run);
  const start = readStart(command);
  return answerOne(start.kind === 'deal' ? start.number : { text: makeDeck(start.deck) }, run);
}
