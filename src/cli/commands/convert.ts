import type { Command } from 'commander';
import { parseMoves } from '../../formats/moves.ts';
import { DEAL_FORMATS, type DealFormat, makeDeal } from '../../formats/write-deal.ts';
import type { KlondikePosition } from '../../games/klondike/position.ts';
import { bookOf, type Rules } from '../../games/registry.ts';
import { describeProblem } from '../../wording/language.ts';
import { type Job, lineOf, positionOf } from '../batch/answer.ts';
import { movesOption } from '../deal-flags.ts';
import { addDealSource, fileOrStart } from '../deal-source.ts';
import { BAD_INPUT, valueOrThrow } from '../errors.ts';
import { openDealFile } from '../input/deal-file.ts';
import { type Refused, refusalText, startOnLines } from '../input/read-start.ts';
import { jsonOption, type OutputFlags, printPatiently } from '../output.ts';
import { addRuleFlags, choice, readRules } from '../rule-flags.ts';
import { printNotice } from '../terminal-text.ts';

type ConvertFlags = OutputFlags & { readonly to: DealFormat; readonly moves?: string };

const HELP = `
Formats:
  deck        the deck line: 52 cards in the order they are dealt
  solvitaire  Solvitaire's JSON, which also holds a game under way
  digits      Klondike-Solver's 156 digits
  pysol       PySol's layout, with the stock after "Talon:"
  position    one word, as in a link, for a game under way with its pass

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
    .addOption(choice('--to', DEAL_FORMATS, 'the format to write').makeOptionMandatory())
    .addOption(movesOption())
    .addOption(jsonOption());
  addRuleFlags(command).addHelpText('after', HELP).action(convert);
}

async function convert(_file: unknown, flags: ConvertFlags, command: Command): Promise<void> {
  const rules = await readRules(command);
  if (!bookOf(rules).takesLayouts)
    command.error(`error: these formats cannot hold a game of ${bookOf(rules).name}`);
  const moves = valueOrThrow(parseMoves(flags.moves ?? ''));
  const write = (job: Job): { line?: number; text: string } | Refused => {
    const position = positionOf(job, { rules, moves });
    if ('error' in position) return position;
    const text = makeDeal(position as KlondikePosition, flags.to);
    return text.ok
      ? { line: lineOf(job), text: text.value }
      : { line: lineOf(job), error: describeProblem(text.error) };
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
        // PySol's layouts take several lines each.
        if (flags.to === 'pysol') gap = '\n';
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
