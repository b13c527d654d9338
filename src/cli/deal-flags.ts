import { type Command, Option } from 'commander';
import { parseDealNumber, parseDeck } from '../formats/deck.ts';
import { parseMoves } from '../formats/moves.ts';
import { firstPosition, playLine, type Start } from '../games/line.ts';
import type { Position, Rules } from '../games/registry.ts';
import { valueOrThrow } from './errors.ts';

export interface DealFlags {
  readonly deal?: string;
  readonly deck?: string;
}

export const NOTATION_HELP = `
Notation:
  card   rank A 2-9 T J Q K, then suit C D H S, such as 8H or TD
  deck   52 cards in the order they are dealt: row by row, then the stock
  d      turn the stock or, when it is empty, turn the waste over
  8H-3   move that card, with all on it, to column 3
  AS-f   move that card to its foundation`;

export function addDealFlags(command: Command): Command {
  return command
    .addOption(new Option('--deal <number>', 'a numbered deal, 1 to 999999999').conflicts('deck'))
    .option('--deck <cards>', 'a deck line of 52 cards, in quotes');
}

export function movesOption(): Option {
  return new Option('--moves <moves>', 'the moves from the deal on, in quotes');
}

export function readDealNumber(text: string): Extract<Start, { kind: 'deal' }> {
  return { kind: 'deal', number: valueOrThrow(parseDealNumber(text)) };
}

export function readStart(command: Command): Exclude<Start, { kind: 'position' }> {
  const { deal, deck } = command.opts<DealFlags>();
  if (deal !== undefined) return readDealNumber(deal);
  if (deck !== undefined) return { kind: 'deck', deck: valueOrThrow(parseDeck(deck)) };
  return command.error('error: give the deal as --deal <number> or --deck <cards>');
}

/** The first position, then the one after each move. */
export function readLine(start: Start, rules: Rules, moves: string): Position[] {
  return valueOrThrow(playLine(firstPosition(start, rules), valueOrThrow(parseMoves(moves))));
}
