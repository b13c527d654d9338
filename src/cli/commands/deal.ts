import type { Command } from 'commander';
import { firstPosition } from '../../engine/start.ts';
import { makeDeck } from '../../formats/deck.ts';
import { loadGame } from '../../loading/game.ts';
import { DEAL_NUMBERS_HELP, readDealNumber } from '../deal-flags.ts';
import { jsonOption, type OutputFlags, outputTakesColour, print, printJson } from '../output.ts';
import { addRuleFlags, readRules } from '../rule-flags.ts';
import { labelled, tableText } from '../table-text.ts';

const HELP = `
Examples:
  kabal deal 42
  kabal deal 42 --open-cards
  kabal deal 11982 --game freecell
  kabal deal 42 --json`;

export function addDeal(program: Command): void {
  const command = program
    .command('deal')
    .summary('show a numbered deal')
    .description('Show the table and the deck line of a numbered deal. A number always gives the same deck.')
    .argument('<number>', `the deal number, ${DEAL_NUMBERS_HELP}`)
    .addOption(jsonOption());
  addRuleFlags(command).addHelpText('after', HELP).action(showDeal);
}

async function showDeal(number: string, flags: OutputFlags, command: Command): Promise<void> {
  const rules = readRules(command);
  const game = await loadGame(rules);
  const start = readDealNumber(number, rules);
  const deck = makeDeck(game.numberedDeck(start.number, rules));
  if (flags.json) printJson({ deal: start.number, deck });
  else {
    const table = tableText(game, firstPosition(game, start, rules), { colour: outputTakesColour() });
    print(labelled('Deal', start.number), ...table, '', deck);
  }
}
