import type { Command } from 'commander';
import type { Rules } from '../engine/position.ts';
import type { NamedStart } from '../engine/stand-ins.ts';
import type { Start } from '../engine/start.ts';
import type { Run } from './batch/report.ts';
import type { Task } from './batch/tasks.ts';
import { addDealFlags, type DealFlags, readDealNumber, readDeck } from './deal-flags.ts';
import { InputError } from './errors.ts';
import { linesOfOnlyDeal } from './input/deal-file.ts';
import { type ReadOptions, refusalText, startOnLines } from './input/read-start.ts';

export function addDealSource(command: Command, holds = 'one deal or many'): Command {
  command
    .usage('(--deal <number> | --deck <cards> | <file>) [options]')
    .argument('[file]', `a file with ${holds}, in any format, or - for standard input`);
  return addDealFlags(command);
}

/** The name of the file, or the deal that a flag gives. */
export function fileOrStart(command: Command, rules: Rules, options?: ReadOptions): string | NamedStart {
  const [file] = command.args;
  const { deal, deck } = command.opts<DealFlags>();
  if ((file === undefined) === ((deal ?? deck) === undefined)) {
    command.error('error: give one of --deal <number>, --deck <cards> or a file (- for standard input)');
  }
  return (
    file ?? (deal === undefined ? readDeck(deck!, rules, options) : { start: readDealNumber(deal, rules) })
  );
}

/** For a command that takes a single deal. */
export async function readStart(command: Command, rules: Rules): Promise<Start> {
  const source = fileOrStart(command, rules);
  if (typeof source !== 'string') return source.start;
  const read = startOnLines(await linesOfOnlyDeal(source, rules), rules);
  if ('error' in read) throw new InputError(refusalText(read));
  return read.start;
}

export async function answerDealSource<Kind extends Task>(command: Command, run: Run<Kind>): Promise<void> {
  const source = fileOrStart(command, run.question.rules);
  const { answerFile, answerOne } = await import('./batch/report.ts');
  if (typeof source === 'string') return answerFile(source, run);
  return answerOne(source.start.kind === 'deal' ? source.start.number : source, run);
}
