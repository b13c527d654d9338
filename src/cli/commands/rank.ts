import type { Command } from 'commander';
import type { PlayOptions } from '../../advice/advice.ts';
import { type Language, LANGUAGES } from '../../engine/words.ts';
import { loadGame } from '../../loading/game.ts';
import { loadAdvising } from '../../loading/searches.ts';
import { withoutPauses } from '../../solver/slices.ts';
import { movesOption, NOTATION_HELP, readLine } from '../deal-flags.ts';
import { addDealSource, readStart } from '../deal-source.ts';
import { jsonOption, type OutputFlags, outputTakesColour, print, printJson } from '../output.ts';
import { addPlayFlags } from '../play-flags.ts';
import { rankingText } from '../reports/ranking-text.ts';
import { addRuleFlags, choice, readRules } from '../rule-flags.ts';
import { tableText } from '../table-text.ts';

type RankFlags = PlayOptions & OutputFlags & { readonly moves?: string; readonly lang: Language };

const HELP = `
All moves meet the same guesses at the unseen cards. Those too close to tell apart share a place.
${NOTATION_HELP}

Examples:
  kabal rank --deal 42
  kabal rank --deal 42 --style natural --lang nb
  kabal rank --deal 42 --moves "AC-f" --draw 3 --json`;

export function addRank(program: Command): void {
  const command = program
    .command('rank')
    .summary('give every legal move its chance of winning, without peeking')
    .description('List every legal move with its chance of winning, from the cards that a player has seen.');
  addDealSource(command, 'one deal')
    .usage('(--deal <number> | --deck <cards> | <file>) [--moves <moves>] [options]')
    .addOption(movesOption())
    .addOption(choice('--lang', LANGUAGES, 'the language of the text').default('en', 'en'))
    .addOption(jsonOption());
  addRuleFlags(addPlayFlags(command)).addHelpText('after', HELP).action(rank);
}

async function rank(_file: unknown, flags: RankFlags, command: Command): Promise<void> {
  const rules = readRules(command);
  const game = await loadGame(rules);
  const position = readLine(game, await readStart(command, rules), rules, flags.moves ?? '').at(-1)!;
  const { adviser } = await loadAdvising(rules);
  const { effort, style, seed } = flags;
  const moves = withoutPauses(adviser.rank(game.viewOf(position), { effort, style, seed }));
  if (flags.json) {
    printJson({ moves });
    return;
  }
  print(
    ...tableText(game, position, { colour: outputTakesColour(), language: flags.lang }),
    '',
    ...rankingText(game, position, moves, flags.lang),
  );
}
