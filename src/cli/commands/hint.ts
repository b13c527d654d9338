import type { Command } from 'commander';
import { outlookOf, type PlayOptions } from '../../advice/advice.ts';
import { makeMoves } from '../../formats/moves.ts';
import { loadGame } from '../../loading/game.ts';
import { loadAdvising } from '../../loading/searches.ts';
import { withoutPauses } from '../../solver/slices.ts';
import { hintOf, stepsInWords, type Suggestion } from '../../wording/advice.ts';
import { movesOption, NOTATION_HELP, readLine } from '../deal-flags.ts';
import { addDealSource, readStart } from '../deal-source.ts';
import { chanceText } from '../figures.ts';
import { jsonOption, type OutputFlags, outputTakesColour, print, printJson } from '../output.ts';
import { addPlayFlags } from '../play-flags.ts';
import { addRuleFlags, readRules } from '../rule-flags.ts';
import { labelled, tableText } from '../table-text.ts';

type HintFlags = PlayOptions & OutputFlags & { readonly moves?: string };

const HELP = `
Add the hint's moves to --moves and ask again to play a whole game.
${NOTATION_HELP}

Examples:
  kabal hint --deal 42
  kabal hint --deal 42 --moves "AC-f" --draw 3 --style natural --json`;

export function addHint(program: Command): void {
  const command = program
    .command('hint')
    .summary('say what to play and why, without peeking')
    .description('Say what to play, why, and how likely a win is, from the cards that a player has seen.');
  addDealSource(command, 'one deal')
    .usage('(--deal <number> | --deck <cards> | <file>) [--moves <moves>] [options]')
    .addOption(movesOption())
    .addOption(jsonOption());
  addRuleFlags(addPlayFlags(command)).addHelpText('after', HELP).action(hint);
}

async function hint(_file: unknown, flags: HintFlags, command: Command): Promise<void> {
  const rules = readRules(command);
  const game = await loadGame(rules);
  const position = readLine(game, await readStart(command, rules), rules, flags.moves ?? '').at(-1)!;
  const { adviser } = await loadAdvising(rules);
  const options = { effort: flags.effort, style: flags.style, seed: flags.seed, wantsOthers: true };
  const advice = withoutPauses(adviser.advise(game.viewOf(position), options));
  const given = hintOf(game, advice, 'en');
  const spelt = (suggestion: Suggestion): object => ({ ...suggestion, moves: makeMoves(suggestion.moves) });
  if (flags.json) {
    printJson({ ...given, ...spelt(given), alternatives: given.alternatives.map((other) => spelt(other)) });
    return;
  }
  const inWords = ({ moves, reason, winChance }: Suggestion, rank: number): string[] => [
    '',
    labelled(rank === 0 ? 'Hint' : 'Or', moves.length === 0 ? reason : makeMoves(moves)),
    ...stepsInWords(game, position, advice.plans[rank] ?? [], outlookOf(advice), 'en').map((step) =>
      labelled('', step),
    ),
    labelled('Win chance', advice.prospect === 'no-win-found' ? 'unknown' : chanceText(winChance)),
  ];
  print(
    ...tableText(game, position, { colour: outputTakesColour() }),
    ...[given, ...given.alternatives].flatMap(inWords),
  );
}
