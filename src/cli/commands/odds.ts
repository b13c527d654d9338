import { type Command, Option } from 'commander';
import { type Odds, MOST_LAYOUTS } from '../../advice/unknown/odds.ts';
import { oddsWithin } from '../../advice/unknown/timed-odds.ts';
import { parseMoves } from '../../formats/moves.ts';
import { loadGame } from '../../loading/game.ts';
import { loadSolving } from '../../loading/searches.ts';
import { movesOption, NOTATION_HELP } from '../deal-flags.ts';
import { addDealSource } from '../deal-source.ts';
import { BAD_INPUT, valueOrThrow } from '../errors.ts';
import { chanceText, countOf, grouped } from '../figures.ts';
import { refusalText } from '../input/read-start.ts';
import { knownTableOf } from '../known-table.ts';
import { groupsOfStarts } from '../named-starts.ts';
import { jsonOption, type OutputFlags, printPatiently } from '../output.ts';
import { seedOption } from '../play-flags.ts';
import { addRuleFlags, readRules } from '../rule-flags.ts';
import { type SearchFlags, timeLimitOption, wholeNumberUpTo } from '../search-flags.ts';
import { printNotice } from '../terminal-text.ts';

type OddsFlags = OutputFlags &
  SearchFlags & { readonly moves?: string; readonly layouts?: number; readonly seed: number };

const HELP = `
Write ?? or ? for each card that is not known. A layout is one way for them to lie.
${NOTATION_HELP}

Examples:
  kabal odds table.txt --draw 3
  kabal odds table.txt --layouts 200 --json`;

export function addOdds(program: Command): void {
  const command = program
    .command('odds')
    .summary('say how often a table with unknown cards can be won')
    .description(
      'Give the share of the ways that the unknown cards can lie which can be won, with every card seen.',
    );
  const layouts = new Option(
    '--layouts <count>',
    'the most to solve (default: all up to 5,040, or else 1,000)',
  );
  addDealSource(command)
    .addOption(movesOption())
    .addOption(layouts.argParser(wholeNumberUpTo(MOST_LAYOUTS)))
    .addOption(seedOption())
    .addOption(timeLimitOption())
    .addOption(jsonOption());
  addRuleFlags(command).addHelpText('after', HELP).action(odds);
}

async function odds(_file: unknown, flags: OddsFlags, command: Command): Promise<void> {
  const rules = readRules(command);
  const moves = valueOrThrow(parseMoves(flags.moves ?? ''));
  const [game, solving] = await Promise.all([loadGame(rules), loadSolving(rules)]);
  const options = { layouts: flags.layouts, seed: flags.seed, timeLimitMs: flags.timeLimit };
  for await (const reads of groupsOfStarts(command, rules)) {
    for (const read of reads) {
      const [{ line }, table] = [read, knownTableOf(game, read, { rules, moves })];
      if ('error' in table) {
        if (flags.json) await printPatiently([JSON.stringify(table, ['line', 'error'])]);
        printNotice(`error: ${refusalText(table)}`);
        process.exitCode = BAD_INPUT;
        continue;
      }
      const found = oddsWithin(solving, table, options, () => performance.now());
      await printPatiently([
        flags.json
          ? JSON.stringify({ line, ...found })
          : `${line === undefined ? '' : `Line ${line}: `}${oddsText(found)}`,
      ]);
    }
  }
}

function oddsText({
  verdict,
  share,
  interval: [low, high],
  exact,
  layouts,
  winnable,
  undecided,
}: Odds): string {
  if (verdict !== 'unknown')
    return verdict === 'winnable'
      ? 'It can be won, whatever lies hidden.'
      : 'It is lost, whatever lies hidden.';
  if (share === null) return `Unknown: ${countOf(layouts, 'layout')} tried, and none decided.`;
  if (exact)
    return `${chanceText(share)} of the layouts can be won: exactly ${grouped(winnable)} of ${grouped(layouts)}.`;
  const open = undecided > 0 ? `, ${grouped(undecided)} undecided` : '';
  return `About ${chanceText(share)} of the layouts can be won (${chanceText(low)} to ${chanceText(high)}; ${grouped(layouts)} tried${open}).`;
}
