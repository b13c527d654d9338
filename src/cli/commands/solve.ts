import type { Command } from 'commander';
import { parseMoves } from '../../formats/moves.ts';
import type { Question } from '../batch/answer.ts';
import { movesOption, NOTATION_HELP } from '../deal-flags.ts';
import { addDealSource, answerDealSource } from '../deal-source.ts';
import { valueOrThrow } from '../errors.ts';
import { jsonOption, type OutputFlags } from '../output.ts';
import { solveReport } from '../reports/solve.ts';
import { addRuleFlags, readRules } from '../rule-flags.ts';
import { addSearchFlags, readLimits, readThreads, type SearchFlags } from '../search-flags.ts';

type SolveFlags = SearchFlags & OutputFlags & { readonly moves?: string; readonly verdictOnly?: true };

const HELP = `
The verdict is winnable, unwinnable (a proof), or unknown (a limit was reached).
With --scoring vegas it also finds the most cards that can be brought home.
A file holds one deal per line, or one deal or position over several lines.
It may be in any of the formats that "kabal help convert" lists.
${NOTATION_HELP}

Examples:
  kabal solve --deal 42 --draw 3
  kabal solve --deal 42 --moves "AC-f d" --time-limit 5
  kabal solve deals.txt --take-back --verdict-only --json`;

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .summary('find out whether a deal can be won, and how')
    .description('Find out whether a deal can be won by a player who knows every card, and how.');
  addDealSource(command)
    .addOption(movesOption())
    .option('--verdict-only', 'leave out the moves, which is much faster')
    .addOption(jsonOption());
  addRuleFlags(addSearchFlags(command)).addHelpText('after', HELP).action(solve);
}

async function solve(_file: unknown, flags: SolveFlags, command: Command): Promise<void> {
  const rules = readRules(command);
  const { verdictOnly = false, json = false } = flags;
  const question: Question<'solve'> = {
    task: 'solve',
    rules,
    moves: valueOrThrow(parseMoves(flags.moves ?? '')),
    options: { ...readLimits(flags), verdictOnly, mostHome: rules.scoring === 'vegas' && !verdictOnly },
  };
  await answerDealSource(command, {
    question,
    report: solveReport(verdictOnly),
    json,
    threads: readThreads(flags),
  });
}
