import { type Command, Option } from 'commander';
import type { PlayOptions } from '../../advice/advice.ts';
import { REVIEW_BUDGET } from '../../advice/fate.ts';
import { reviewLine } from '../../advice/review.ts';
import { makeMoves, parseMoves } from '../../formats/moves.ts';
import { loadGame } from '../../loading/game.ts';
import { loadAdvising } from '../../loading/searches.ts';
import { withoutPauses } from '../../solver/slices.ts';
import { type Review, type ReviewNote, reviewOf } from '../../wording/review-report.ts';
import { movesOption, NOTATION_HELP, readLine } from '../deal-flags.ts';
import { addDealSource, readStart } from '../deal-source.ts';
import { valueOrThrow } from '../errors.ts';
import { jsonOption, type OutputFlags, print, printJson } from '../output.ts';
import { styleOption } from '../play-flags.ts';
import { addRuleFlags, readRules } from '../rule-flags.ts';
import { wholeNumberUpTo } from '../search-flags.ts';
import { labelled } from '../table-text.ts';

type ReviewFlags = OutputFlags &
  Pick<PlayOptions, 'style'> & { readonly moves?: string; readonly maxStates?: number };

const BARS = '▁▂▃▄▅▆▇█';
const MOST_BARS = 60;

const HELP = `
A mistake is judged on what could be seen. A sound move that lost the game is bad luck.
The accuracy, from 0 to 100, falls with the chance that the moves gave away.
For mistakes, only --style expert expects a player to have learnt the stock by heart.
${NOTATION_HELP}

Examples:
  kabal review --deal 42 --moves "AC-f 8S-7 d d"
  kabal review --deal 42 --draw 3 --moves "d d d" --json`;

export function addReview(program: Command): void {
  const command = program
    .command('review')
    .summary('find the move that lost a game, and tell luck from mistakes')
    .description('Say whether a deal could be won, which move lost it, and how well it was played.');
  const maxStates = new Option('--max-states <count>', 'per position solved (default: 1,000,000)');
  addDealSource(command, 'one deal')
    .usage('(--deal <number> | --deck <cards> | <file>) --moves <moves> [options]')
    .addOption(movesOption())
    .addOption(styleOption('natural'))
    .addOption(maxStates.argParser(wholeNumberUpTo(Number.MAX_SAFE_INTEGER)))
    .addOption(jsonOption());
  addRuleFlags(command).addHelpText('after', HELP).action(showReview);
}

async function showReview(_file: unknown, flags: ReviewFlags, command: Command): Promise<void> {
  if (flags.moves === undefined) command.error('error: give the game as --moves <moves>');
  const rules = readRules(command);
  const game = await loadGame(rules);
  const positions = readLine(game, await readStart(command, rules), rules, flags.moves);
  const moves = valueOrThrow(parseMoves(flags.moves));
  const budget = { ...REVIEW_BUDGET, states: flags.maxStates ?? REVIEW_BUDGET.states };
  const line = { positions, moves, style: flags.style };
  const findings = withoutPauses(reviewLine(await loadAdvising(rules), line, budget));
  const found = reviewOf(game, findings, positions, moves, 'en');
  if (flags.json) {
    printJson({ ...found, notes: found.notes.map((note) => ({ ...note, better: makeMoves(note.better) })) });
    return;
  }
  const notes = found.notes.flatMap((note) => noteLines(note, found));
  print(
    found.summary,
    labelled('Accuracy', `${found.accuracy} of 100. ${found.skill}`),
    labelled('Luck', found.luck),
    labelled('Win chance', plot(found.winChances)),
    ...(notes.length > 0 || !game.coach ? notes : ['', 'No clear mistakes.']),
  );
}

function noteLines({ number, move, kind, cost = 0, text }: ReviewNote, { lostAt }: Review): string[] {
  const verdict =
    kind === 'mistake'
      ? `a mistake, worth ${Math.round(cost * 100)} points of chance`
      : kind === 'bad-luck'
        ? 'bad luck'
        : 'the turning point';
  const fatal = number === lostAt ? ' It lost the game.' : '';
  return ['', labelled(`Move ${number}`, `${move}: ${verdict}.${fatal}`), labelled('', text)];
}

function plot(chances: readonly number[]): string {
  const length = Math.min(MOST_BARS, chances.length);
  const bars = Array.from({ length }, (_, bar) => {
    const chance = chances[Math.round((bar * (chances.length - 1)) / Math.max(1, length - 1))]!;
    return BARS[Math.round(chance * (BARS.length - 1))];
  });
  const percent = (chance: number): string => `${Math.round(chance * 100)} %`;
  return `${percent(chances[0]!)} ${bars.join('')} ${percent(chances.at(-1)!)}`;
}
