import type { Command } from 'commander';
import { parseMoves } from '../../formats/moves.ts';
import { readerFor } from '../../formats/reader.ts';
import { writersOf, writeSketch } from '../../formats/writers.ts';
import { loadGame } from '../../loading/game.ts';
import { gameName } from '../../wording/problem.ts';
import { movesOption } from '../deal-flags.ts';
import { addDealSource } from '../deal-source.ts';
import { BAD_INPUT, describeForCommand, valueOrThrow } from '../errors.ts';
import { type ReadStart, refusalText, type Refused } from '../input/read-start.ts';
import { groupsOfStarts } from '../named-starts.ts';
import { jsonOption, type OutputFlags, printPatiently } from '../output.ts';
import { askedFor, READERS } from '../readers.ts';
import { addRuleFlags, choice, readRules } from '../rule-flags.ts';
import { knownTableOf } from '../known-table.ts';
import { printNotice } from '../terminal-text.ts';

type ConvertFlags = OutputFlags & { readonly to: string; readonly moves?: string };

const WRITERS = writersOf(READERS);

const HELP = `
Formats:
${Object.entries(WRITERS)
  .map(([name, { help }]) => `  ${name.padEnd(12)}${help}`)
  .join('\n')}

?? stands for an unknown card, in every format but digits.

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
  const asked = askedFor(rules);
  if (!(flags.to in writersOf([readerFor(asked)])))
    command.error(`error: the format ${flags.to} cannot hold a game of ${gameName(rules, 'en')}`);
  const moves = valueOrThrow(parseMoves(flags.moves ?? ''));
  const write = (read: ReadStart | Refused): { line?: number; text: string } | Refused => {
    const sketch = knownTableOf(game, read, { rules, moves });
    if ('error' in sketch) return sketch;
    const [{ line }, text] = [read, writeSketch(sketch, flags.to, asked)];
    return text.ok ? { line, text: text.value } : { line, error: describeForCommand(text.error) };
  };

  let gap = '';
  for await (const reads of groupsOfStarts(command, rules)) {
    const lines: string[] = [];
    for (const written of reads.map(write)) {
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
