import type { Command } from 'commander';
import type { Rules } from '../../engine/position.ts';
import { parseMoves } from '../../formats/moves.ts';
import { allWriters, readerFor } from '../../formats/reader.ts';
import { loadGame } from '../../loading/game.ts';
import { gameName } from '../../wording/problem.ts';
import { type Job, lineOf, positionOf } from '../batch/answer.ts';
import { movesOption } from '../deal-flags.ts';
import { addDealSource, fileOrStart } from '../deal-source.ts';
import { BAD_INPUT, describeForCommand, valueOrThrow } from '../errors.ts';
import { openDealFile } from '../input/deal-file.ts';
import { refusalText, type Refused, startOnLines } from '../input/read-start.ts';
import { jsonOption, type OutputFlags, printPatiently } from '../output.ts';
import { askedFor, READERS } from '../readers.ts';
import { addRuleFlags, choice, readRules } from '../rule-flags.ts';
import { printNotice } from '../terminal-text.ts';

type ConvertFlags = OutputFlags & { readonly to: string; readonly moves?: string };

const WRITERS = allWriters(READERS);

const HELP = `
Formats:
${Object.entries(WRITERS)
  .map(([name, { help }]) => `  ${name.padEnd(12)}${help}`)
  .join('\n')}

Examples:
  kabal convert deal.json --to deck
  kabal convert --deal 42 --to pysol
  kabal convert --deal 42 --moves "AC-f d" --to solvitaire`;

export function addConvert(program: Command): void {
  const command = program
    .command('convert')
    .summary('write deals in another format')
    .description(
      'Write a deal, a position or a file of them in another format. The format read is detected.',
    );
  addDealSource(command)
    .addOption(choice('--to', Object.keys(WRITERS), 'the format to write').makeOptionMandatory())
    .addOption(movesOption())
    .addOption(jsonOption());
  addRuleFlags(command).addHelpText('after', HELP).action(convert);
}

async function convert(_file: unknown, flags: ConvertFlags, command: Command): Promise<void> {
  const rules = readRules(command);
  const game = await loadGame(rules);
  const writer = readerFor(askedFor(rules)).writers?.[flags.to];
  if (writer === undefined)
    command.error(`error: the format ${flags.to} cannot hold a game of ${gameName(rules, 'en')}`);
  const moves = valueOrThrow(parseMoves(flags.moves ?? ''));
  const write = (job: Job): { line?: number; text: string } | Refused => {
    const position = positionOf(game, job, { rules, moves });
    if ('error' in position) return position;
    const text = writer.write(position);
    return text.ok
      ? { line: lineOf(job), text: text.value }
      : { line: lineOf(job), error: describeForCommand(text.error) };
  };

  let gap = '';
  for await (const jobs of jobsOf(command, rules)) {
    const lines: string[] = [];
    for (const written of jobs.map(write)) {
      if (flags.json) lines.push(JSON.stringify(written, ['line', 'text', 'error']));
      if ('error' in written) {
        await printPatiently(lines.splice(0));
        printNotice(`error: ${refusalText(written)}`);
        process.exitCode = BAD_INPUT;
      } else if (!flags.json) {
        lines.push(gap + written.text);
        // Deals that take several lines each are set apart.
        if (written.text.includes('\n')) gap = '\n';
      }
    }
    await printPatiently(lines);
  }
}

async function* jobsOf(command: Command, rules: Rules): AsyncGenerator<readonly Job[], void> {
  const source = fileOrStart(command, rules);
  if (typeof source !== 'string') {
    yield [{ start: source }];
    return;
  }
  const opened = await openDealFile(source, rules);
  if (opened.kind === 'one') yield [startOnLines(opened.lines, rules)];
  else yield* opened.groups;
}
