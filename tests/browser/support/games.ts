import { type Card, ORDERED_DECK } from '../../../src/cards/card.ts';
import { playLine } from '../../../src/engine/line.ts';
import type { Move } from '../../../src/engine/move.ts';
import type { Position } from '../../../src/engine/position.ts';
import { firstPosition } from '../../../src/engine/start.ts';
import { makeLink } from '../../../src/formats/link.ts';
import { klondikeRules } from '../../../src/games/klondike/book.ts';
import type { KlondikeRules } from '../../../src/games/klondike/rules.ts';
import { gameOf } from '../../../src/library/lookup.ts';
import { wonGames } from '../../support/data.ts';

/** A game as the page opens it, and as the rules see it. */
export interface Deal {
  readonly query: string;
  readonly first: Position;
}

export function dealOf(source: number | readonly Card[], changes: Partial<KlondikeRules> = {}): Deal {
  const rules = klondikeRules(changes);
  const start =
    typeof source === 'number'
      ? ({ kind: 'deal', number: source } as const)
      : ({ kind: 'deck', deck: source } as const);
  return { query: `?${makeLink(start, rules)}`, first: firstPosition(gameOf(rules), start, rules) };
}

export function movesIn(line: string | readonly Move[]): readonly Move[] {
  return typeof line === 'string' ? (line.split(' ') as Move[]) : line;
}

export function positionAfter(first: Position, line: string | readonly Move[]): Position {
  const positions = playLine(gameOf(first.rules), first, movesIn(line));
  if (!positions.ok) throw new Error(`The rules refuse ${JSON.stringify(positions.error)}`);
  return positions.value.at(-1)!;
}

/** The first of the won games with this draw, under standard scoring. */
export function wonGame(draw: 1 | 3): Deal & { moves: readonly Move[]; score: number } {
  const { deck, rules, moves, score } = wonGames().find((game) => game.rules.draw === draw)!;
  return { ...dealOf(deck, rules), moves, score };
}

/** A deck whose columns end in the given cards and whose stock starts with them. The rest lie in suit order. */
export function arrange(columnEnds: readonly string[], stockStart = ''): Card[] {
  const cardsIn = (text: string): Card[] => (text.match(/\w\w/gu) ?? []) as Card[];
  const named = new Set([...columnEnds, stockStart].flatMap(cardsIn));
  const rest = ORDERED_DECK.filter((card) => !named.has(card));
  const columns = columnEnds
    .map(cardsIn)
    .map((end, index) => [...rest.splice(0, index + 1 - end.length), ...end]);
  const dealt = columns.flatMap((_, row) => columns.slice(row).map((column) => column[row]!));
  return [...dealt, ...cardsIn(stockStart), ...rest];
}

/** Two black eights that fit either of two red nines, an ace with its two beneath, and a king. */
export const PRACTICE = arrange(['8S', '2H AH', '9H', '9D', '4C 8C', '5D', 'KS'], '7H 3S QD AD 2S');

/** No card can ever move: the aces, and all that would fit a column, lie face down. */
export const DEAD = arrange(['2C', 'AC 2S', 'AD AH 2D', 'AS 4D 4H 2H', '8D 8H 5C', '5S', '9C']);

const LONGEST_RUN = 'QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS';
/** Its line builds king to ace on the six face-down cards of column 7. */
export const LONGEST_COLUMN = {
  deck: arrange(['KH', 'QS', 'JD', 'TD', 'KD', 'QD', 'KS'], LONGEST_RUN),
  line: LONGEST_RUN.replaceAll(/\w\w/gu, 'd $&-7'),
};
