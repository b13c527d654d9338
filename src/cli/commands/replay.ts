import type { Command } from 'commander';
import { isScored } from '../../engine/position.ts';
import { loadGame } from '../../loading/game.ts';
import { statusOf } from '../../solver/status.ts';
import { movesOption, NOTATION_HELP, readLine } from '../deal-flags.ts';
import { addDealSource, readStart } from '../deal-source.ts';
import { jsonOption, type OutputFlags, outputTakesColour, print, printJson } from '../output.ts';
import { addRuleFlags, readRules } from '../rule-flags.ts';
import { labelled, tableText } from '../table-text.ts';

const HELP = `${NOTATION_HELP}

Examples:
  kabal replay --deal 42 --moves "d d d"
  kabal replay deal.txt --moves "$(cat moves.txt)" --draw 3 --json`;

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .summary('play moves through the rules and show where they lead')
    .description('Play moves through the rules, and say whether the game is won, stuck or still playing.');
  addDealSource(command, 'one deal')
    .usage('(--deal <number> | --deck <cards> | <file>) --moves <moves> [options]')
    .addOption(movesOption().makeOptionMandatory())
    .addOption(jsonOption());
  addRuleFlags(command).addHelpText('after', HELP).action(replay);
}

async function replay(
  _file: unknown,
  flags: OutputFlags & { moves: string },
  command: Command,
): Promise<void> {
  const rules = readRules(command);
  const game = await loadGame(rules);
  const positions = readLine(game, await readStart(command, rules), rules, flags.moves);
  const position = positions.at(-1)!;
  const status = statusOf(game, position);
  const played = positions.length - 1;
  if (flags.json)
    printJson({
      status,
      score: position.score,
      played,
      passesUsed: 'pass' in position ? position.pass : undefined,
    });
  else {
    print(
      labelled('Status', status),
      labelled('Moves', played),
      ...(isScored(rules) ? [labelled('Score', position.score)] : []),
      ...tableText(game, position, { colour: outputTakesColour() }),
    );
  }
}
