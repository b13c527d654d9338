import { type Command, Option } from 'commander';
import { fail } from '../cards/result.ts';
import { LAST_DEAL_NUMBER } from '../cards/shuffle.ts';
import type { Game } from '../engine/game.ts';
import { playLine } from '../engine/line.ts';
import type { Position, Rules } from '../engine/position.ts';
import type { NamedStart } from '../engine/stand-ins.ts';
import { firstPosition, type Start } from '../engine/start.ts';
import { parseDealNumber } from '../formats/deck.ts';
import { parseMoves } from '../formats/moves.ts';
import { parseDeal } from '../formats/read-deal.ts';
import type { Reader } from '../formats/reader.ts';
import { lastDealOf } from '../games/books.ts';
import { BOOKS } from '../games/index.ts';
import { gameName } from '../wording/problem.ts';
import { valueOrThrow } from './errors.ts';
import { ifAllowed, type ReadOptions, withoutLines } from './input/read-start.ts';
import { askedFor, READERS } from './readers.ts';

export interface DealFlags {
  readonly deal?: string;
  readonly deck?: string;
}

export const DEAL_NUMBERS_HELP = [
  `1 to ${LAST_DEAL_NUMBER}`,
  ...BOOKS.flatMap(({ lastDealNumber: last, names }) => (last ? `or to ${last} in ${names.en.game}` : [])),
].join(', ');

export const NOTATION_HELP = `
Notation:
  card   rank A 2-9 T J Q K, then suit C D H S, such as 8H or TD
  deck   the cards in the order they are dealt: row by row, then the stock
  d      turn the stock or deal a row; on an empty stock, start a new pass
  8H-3   move that card, with all on it, to column 3
  AS-f   move that card to its foundation, or in a game without any, to the waste or the discards
${READERS.flatMap((reader) => moveHelpOf(reader)).join('\n')}`;

function moveHelpOf({ game, moveHelp = [] }: Reader): string[] {
  return moveHelp.map(([move, meaning]) => `  ${move.padEnd(6)} ${gameName({ game }, 'en')}: ${meaning}`);
}

export function addDealFlags(command: Command): Command {
  return command
    .addOption(new Option('--deal <number>', `a numbered deal, ${DEAL_NUMBERS_HELP}`).conflicts('deck'))
    .option('--deck <cards>', 'a deck line, or a deal in any other format, in quotes');
}

export function movesOption(): Option {
  return new Option('--moves <moves>', 'the moves from the deal on, in quotes');
}

export function readDealNumber(text: string, rules: Rules): Extract<Start, { kind: 'deal' }> {
  return { kind: 'deal', number: valueOrThrow(parseDealNumber(text, lastDealOf(rules))) };
}

export function readDeck(text: string, rules: Rules, options: ReadOptions = {}): NamedStart {
  const start = ifAllowed(parseDeal(text, askedFor(rules)), options);
  const hasLines = /[\r\n]/u.test(text.trimEnd());
  return valueOrThrow(start.ok || hasLines ? start : fail(withoutLines(start.error)));
}

/** The first position, then the one after each move. */
export function readLine(game: Game, start: Start, rules: Rules, moves: string): Position[] {
  return valueOrThrow(
    playLine(game, firstPosition(game, start, rules), valueOrThrow(parseMoves(moves))),
    game,
  );
}
