import type { Command } from 'commander';
import { makeDeck } from '../../formats/deck.ts';
import { parseMoves } from '../../formats/moves.ts';
import type { Question } from '../batch/answer.ts';
import { addDealFlags, type DealFlags, movesOption, NOTATION_HELP, readStart } from '../deal-flags.ts';
import { valueOrThrow } from '../errors.ts';
import { jsonOption, type OutputFlags } from '../output.ts';
import { addRuleFlags, readRules, type RuleFlags } from '../rule-flags.ts';
import { addSearchFlags, readLimits, readThreads, type SearchFlags } from '../search-flags.ts';

type SolveFlags = DealFlags &
  RuleFlags &
  SearchFlags &
  OutputFlags & { readonly moves?: string; readonly verdictOnly?: true };

const HELP = `
The verdict is winnable, unwinnable (a proof), or unknown (a limit was reached).
With --scoring vegas it also finds the most cards that can be brought home.
A file holds one deck line per deal, or one deal over several lines.
${NOTATION_HELP}

Examples:
  kabal solve --deal 42 --draw 3
  kabal solve --deal 42 --moves "AC-f d" --time-limit 5
  kabal solve deals.txt --take-back --verdict-only --json`;

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .summary('find out whether a deal can be won, and how')
    .description('Find out whether a deal can be won by a player who knows every card, and how.')
    .usage('(--deal <number> | --deck <cards> | <file>) [options]')
    .argument('[file]', 'a file of deck lines, or - for standard input');
  addDealFlags(command)
    .addOption(movesOption())
    .option('--verdict-only', 'leave out the moves, which is much faster')
    .addOption(jsonOption());
  addRuleFlags(addSearchFlags(command)).addHelpText('after', HELP).action(solve);
}

async function solve(file: string | undefined, flags: SolveFlags, command: Command): Promise<void> {
  if ((file === undefined) === ((flags.deal ?? flags.deck) === undefined)) {
    command.error('error: give one of --deal <number>, --deck <cards> or a file (- for standard input)');
  }
  const rules = readRules(flags);
  const { verdictOnly = false, json = false } = flags;
  const question: Question = {
    rules,
    moves: valueOrThrow(parseMoves(flags.moves ?? '')),
    options: { ...readLimits(flags), verdictOnly, mostHome: rules.scoring === 'vegas' && !verdictOnly },
  };
  // The solver is loaded late, to keep the other commands quick to start.
  if (file !== undefined) {
    const { solveFile } = await import('../solve/file.ts');
    await solveFile(file, question, { json, threads: readThreads(flags) });
  } else {
    const start = readStart(command);
    const { solveOne } = await import('../solve/one.ts');
    solveOne(start.kind === 'deal' ? start.number : { text: makeDeck(start.deck) }, question, { json });
  }
}
