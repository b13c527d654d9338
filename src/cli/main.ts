#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { addAutoplay } from './commands/autoplay.ts';
import { addConvert } from './commands/convert.ts';
import { addDeal } from './commands/deal.ts';
import { addHint } from './commands/hint.ts';
import { addOdds } from './commands/odds.ts';
import { addPuzzles } from './commands/puzzles.ts';
import { addRank } from './commands/rank.ts';
import { addReplay } from './commands/replay.ts';
import { addReview } from './commands/review.ts';
import { addServe } from './commands/serve.ts';
import { addSolve } from './commands/solve.ts';
import { addSurvey } from './commands/survey.ts';
import { BAD_INPUT, BAD_USAGE, InputError } from './errors.ts';
import { endQuietlyOnClosedPipe } from './output.ts';
import { printNotice, visibleUsageError } from './terminal-text.ts';
import { packageVersion } from './version.ts';

const PROGRAM_FLAGS = new Set(['-h', '--help', '-V', '--version']);

const HELP = `
Examples:
  kabal                                  play in the browser
  kabal deal 42                          show deal number 42
  kabal replay --deal 42 --moves "d d"   check a line of play
  kabal solve --deal 42                  find out whether it can be won, and how
  kabal odds table.txt                   the same with ?? for unknown cards
  kabal survey --deals 1000 --draw 3     measure how often a rule set comes out
  kabal hint --deal 42                   what to play, without peeking
  kabal rank --deal 42                   every legal move, with its chance of winning
  kabal autoplay --deal 42               let the blind player play it
  kabal review --deal 42 --moves "d d"   find the move that lost a game
  kabal puzzles --count 3                find positions where the tempting move loses
  kabal convert deal.json --to deck      write a deal in another format
  kabal help replay                      a command's flags and notation

Exit status: 0 when the command did its work, 1 for bad input, 2 for bad usage.`;

/** Commander's own default command would take a mistyped command for an argument to `serve`. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const namesNoCommand = first === undefined || (first.startsWith('-') && !PROGRAM_FLAGS.has(first));
  return namesNoCommand ? ['serve', ...args] : args;
}

const program = new Command('kabal')
  .description('Klondike solitaire (7er kabal) and more. With no command, it opens the game in your browser.')
  .version(packageVersion(), '-V, --version', 'print the version')
  .helpOption('-h, --help', 'print this help')
  .helpCommand('help [command]', 'print the help of a command')
  .showHelpAfterError('Add --help to see the usage.')
  .addHelpText('after', HELP)
  .configureOutput({ outputError: (text, write) => write(visibleUsageError(text)) })
  .exitOverride();
for (const addCommand of [
  addServe,
  addDeal,
  addReplay,
  addSolve,
  addOdds,
  addSurvey,
  addHint,
  addRank,
  addAutoplay,
  addReview,
  addPuzzles,
  addConvert,
])
  addCommand(program);

endQuietlyOnClosedPipe();
try {
  await program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof InputError) {
    printNotice(`error: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  else throw error;
}
