import { type Command, InvalidArgumentError, Option } from 'commander';
import { dealsOption, fromOption, type RangeFlags, readRange } from '../deal-range.ts';
import { countOf } from '../figures.ts';
import { jsonOption, type OutputFlags, print } from '../output.ts';
import { addRuleFlags, readRules } from '../rule-flags.ts';
import { addSearchFlags, readLimits, readThreads, type SearchFlags } from '../search-flags.ts';
import { rangesText, shardOf, sizeOf } from '../survey/ranges.ts';
import { surveyText } from '../survey/survey-text.ts';
import { missingDeals, type Survey, surveyJson } from '../survey/survey.ts';
import { printNotice } from '../terminal-text.ts';

interface SurveyFlags extends RangeFlags, SearchFlags, OutputFlags {
  readonly shard?: readonly [index: number, count: number];
  readonly state?: string;
  readonly merge?: readonly string[];
}

const MOST_SHARDS = 1_000_000;

const HELP = `
The 95 % interval counts unknown deals as lost at its low end and as won at its
high end. After Ctrl+C or a kill, the same command goes on where it stopped.

Examples:
  kabal survey --deals 10000 --draw 3 --take-back
  kabal survey --deals 10000 --shard 1/2 --json > part-1.json
  kabal survey --deals 10000 --shard 2/2 --json > part-2.json
  kabal survey --merge part-1.json part-2.json`;

export function addSurvey(program: Command): void {
  const command = program
    .command('survey')
    .summary('measure how often a rule set can be won')
    .description('Solve a run of numbered deals, and estimate the share of all deals that can be won.')
    .usage('(--deals <count> | --merge <files...>) [options]')
    .addOption(dealsOption('how many deals, across all shards'))
    .addOption(fromOption())
    .option('--shard <i/n>', 'do only part i of n, counted from 1', parseShard)
    .option('--state <file>', 'save progress there (default: the cache folder)', parseStateFile);
  addRuleFlags(addSearchFlags(command));
  const runFlags = command.options.map((option) => option.attributeName());
  command
    .addOption(new Option('--merge <files...>', 'add up --json outputs or state files').conflicts(runFlags))
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (flags: SurveyFlags) => {
      const survey = await (flags.merge ? merge(flags.merge) : run(flags, command));
      print(...(flags.json ? [surveyJson(survey)] : surveyText(survey)));
    });
}

function parseShard(text: string): [number, number] {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/u.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return [index, count];
  throw new InvalidArgumentError('Shards are counted from 1: four of them are 1/4, 2/4, 3/4 and 4/4.');
}

function parseStateFile(text: string): string {
  if (text !== '' && text !== '-') return text;
  throw new InvalidArgumentError('Give the name of a file.');
}

async function run(flags: SurveyFlags, command: Command): Promise<Survey> {
  const { deals, from, shard = [1, 1] } = flags;
  if (deals === undefined) return command.error('error: give --deals <count> or --merge <files...>');
  const rules = readRules(command);
  const planned = readRange('survey', rules, deals, from);
  // Loaded late, to keep the other commands quick to start.
  const { runSurvey } = await import('../survey/run.ts');
  return runSurvey({
    rules,
    limits: readLimits(flags),
    planned,
    shard: shardOf(planned, ...shard),
    threads: readThreads(flags),
    stateFile: flags.state,
  });
}

async function merge(files: readonly string[]): Promise<Survey> {
  const { mergeFiles } = await import('../survey/merge.ts');
  const survey = await mergeFiles(files);
  const missing = missingDeals(survey);
  if (missing.length > 0) {
    printNotice(
      `warning: The parts are missing ${countOf(sizeOf(missing), 'deal')}: ${rangesText(missing)}.`,
    );
  }
  if (survey.limits.length > 1) printNotice('warning: The parts were run with different limits.');
  return survey;
}
