import type { Command } from 'commander';
import type { PlayOptions } from '../../advice/advice.ts';
import { parseMoves } from '../../formats/moves.ts';
import type { Question } from '../batch/answer.ts';
import { movesOption, NOTATION_HELP } from '../deal-flags.ts';
import { dealsOption, fromOption, type RangeFlags, readRange } from '../deal-range.ts';
import { addDealSource, answerDealSource } from '../deal-source.ts';
import { valueOrThrow } from '../errors.ts';
import { jsonOption, type OutputFlags } from '../output.ts';
import { addPlayFlags } from '../play-flags.ts';
import { autoplayReport } from '../reports/autoplay.ts';
import { addRuleFlags, readRules } from '../rule-flags.ts';
import { readThreads, type SearchFlags, threadsOption } from '../search-flags.ts';

type AutoplayFlags = PlayOptions & RangeFlags & SearchFlags & OutputFlags & { readonly moves?: string };

const HELP = `
The player sees what a person would see, and never undoes a move.
With --scoring vegas it plays for cards home. With --open-cards it follows a proven win.
${NOTATION_HELP}

Examples:
  kabal autoplay --deal 42 --draw 3
  kabal autoplay --deals 1000 --from 5001
  kabal autoplay deals.txt --draw 3 --take-back --effort strong --json`;

export function addAutoplay(program: Command): void {
  const command = program
    .command('autoplay')
    .summary('let the blind player play a deal to its end')
    .description('Play without seeing a hidden card, until the game is won or stuck.');
  addDealSource(command)
    .usage('(--deal <number> | --deck <cards> | --deals <count> | <file>) [options]')
    .addOption(dealsOption('play this many numbered deals').conflicts(['deal', 'deck']))
    .addOption(fromOption())
    .addOption(movesOption())
    .addOption(threadsOption())
    .addOption(jsonOption());
  addRuleFlags(addPlayFlags(command)).addHelpText('after', HELP).action(autoplay);
}

async function autoplay(file: string | undefined, flags: AutoplayFlags, command: Command): Promise<void> {
  const { deals, from, effort, style, seed, json = false } = flags;
  if (deals === undefined && from !== undefined) command.error('error: --from needs --deals <count>');
  if (deals !== undefined && file !== undefined)
    command.error('error: give --deals <count> or a file, not both');
  const question: Question<'play'> = {
    task: 'play',
    rules: readRules(command),
    moves: valueOrThrow(parseMoves(flags.moves ?? '')),
    options: { effort, style, seed },
  };
  const run = { question, report: autoplayReport(), json, threads: readThreads(flags) };
  if (deals === undefined) return answerDealSource(command, run);
  const range = readRange('run', question.rules, deals, from);
  // Loaded late, to keep the other commands quick to start.
  const { answerRange } = await import('../batch/report.ts');
  return answerRange(range, run);
}
