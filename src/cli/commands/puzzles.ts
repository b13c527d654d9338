import { type Command, Option } from 'commander';
import { LAST_SEED } from '../../advice/advice.ts';
import { Random } from '../../cards/random.ts';
import { LAST_DEAL_NUMBER } from '../../cards/shuffle.ts';
import type { Game } from '../../engine/game.ts';
import type { MinedPuzzle } from '../../engine/puzzles.ts';
import { makeDeck } from '../../formats/deck.ts';
import { makeMoves } from '../../formats/moves.ts';
import { bookOf } from '../../games/books.ts';
import { loadGame } from '../../loading/game.ts';
import { loadPuzzleMaker } from '../../loading/searches.ts';
import { nextTask } from '../../solver/slices.ts';
import { jsonOption, type OutputFlags, outputTakesColour, print, printJson } from '../output.ts';
import { addRuleFlags, readRules } from '../rule-flags.ts';
import { wholeNumberUpTo } from '../search-flags.ts';
import { labelled, tableText } from '../table-text.ts';

type PuzzleFlags = OutputFlags & { readonly count: number; readonly seed: number };

const MOST_PUZZLES = 1_000_000;

const HELP = `
A puzzle is shown with every card open. Its rating comes from simulated players, not from people.
With one pass through the stock, puzzles are rare and take much longer to find.

Examples:
  kabal puzzles --count 3
  kabal puzzles --count 100 --draw 3 --seed 7 --json`;

export function addPuzzles(program: Command): void {
  const command = program
    .command('puzzles')
    .summary('find positions where the tempting move loses')
    .description(
      'Find short positions in real deals where a tempting move is proven to lose, and another to win.',
    )
    .addOption(new Option('--count <count>', 'how many').argParser(wholeNumberUpTo(MOST_PUZZLES)).default(1))
    .addOption(
      new Option('--seed <number>', 'picks the deals').argParser(wholeNumberUpTo(LAST_SEED, 0)).default(0),
    )
    .addOption(jsonOption());
  addRuleFlags(command).addHelpText('after', HELP).action(showPuzzles);
}

async function showPuzzles({ count, seed, json }: PuzzleFlags, command: Command): Promise<void> {
  const rules = readRules(command);
  const book = bookOf(rules);
  if (!book.hasPuzzles) command.error(`error: ${book.names.en.game} has no puzzles`);
  const [game, maker] = await Promise.all([loadGame(rules), loadPuzzleMaker(rules)]);
  let deal = new Random(seed).below(LAST_DEAL_NUMBER);
  for (let found = 0; found < count;) {
    const puzzle = maker.puzzleIn((deal = (deal % LAST_DEAL_NUMBER) + 1), rules);
    if (puzzle === undefined) continue;
    if (json) printJson(asJson(game, puzzle));
    else print(...(found > 0 ? [''] : []), ...asText(game, puzzle));
    found++;
    // A closed pipe is only noticed between tasks.
    await nextTask();
  }
}

function asJson(game: Game, { deal, position, moves, solution, trap, theme, rating }: MinedPuzzle): object {
  const deck = makeDeck(game.numberedDeck(deal, position.rules));
  return { deal, deck, moves: makeMoves(moves), solution: makeMoves(solution), trap, theme, rating };
}

function asText(game: Game, { deal, position, moves, solution, trap, theme, rating }: MinedPuzzle): string[] {
  return [
    labelled('Puzzle', `from deal ${deal} after ${moves.length} moves, rated ${rating}`),
    ...tableText(game, position, { colour: outputTakesColour() }),
    '',
    labelled('Trap', `${trap} (${theme})`),
    labelled('Solution', makeMoves(solution)),
  ];
}
