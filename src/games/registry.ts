import { type Card, ORDERED_DECK } from '../cards/card.ts';
import { FREECELL_BOOK } from './freecell/rules.ts';
import type { Game } from './game.ts';
import { KLONDIKE_BOOK } from './klondike/rules.ts';
import { PYRAMID_BOOK } from './pyramid/rules.ts';
import { type RuleBook, rulesFrom, type RuleValue, shownValue } from './rule-book.ts';
import { Shelf } from './shelf.ts';
import { SPIDER_BOOK } from './spider/rules.ts';

const RULE_BOOKS = {
  klondike: KLONDIKE_BOOK,
  freecell: FREECELL_BOOK,
  spider: SPIDER_BOOK,
  pyramid: PYRAMID_BOOK,
};

export type GameId = keyof typeof RULE_BOOKS;
export const GAME_IDS = Object.keys(RULE_BOOKS) as GameId[];
export const FIRST_GAME = GAME_IDS[0]!;

/** What the shared code knows of any game's rules and positions. Each game adds fields of its own. */
export interface Rules {
  readonly game: GameId;
  readonly scoring?: string;
  readonly timed?: boolean;
  readonly openCards?: boolean;
}

export interface Position {
  readonly rules: Rules;
  /** Without time and undo. */
  readonly score: number;
}

export const games = new Shelf<Game<Rules, Position>>();

export function gameOf(rules: Rules): Game<Rules, Position> {
  return games.for(rules);
}

export function bookOf({ game }: Pick<Rules, 'game'>): RuleBook<Rules> {
  return RULE_BOOKS[game];
}

/** A game's defaults with some rules changed. Throws a RangeError that names a bad rule. */
export function rulesOf(changes: Partial<Rules> = {}): Rules {
  const { game = FIRST_GAME } = changes;
  if (!GAME_IDS.includes(game)) {
    throw new RangeError(`The rule "game" takes ${GAME_IDS.join(' or ')}, not ${shownValue(game)}`);
  }
  return rulesFrom(bookOf({ game }), changes);
}

export function ruleEntries(rules: Rules): [name: string, value: RuleValue][] {
  return Object.keys(bookOf(rules).choices).map((name) => [name, rules[name as keyof Rules]!]);
}

export function sameRules(one: Rules, other: Rules): boolean {
  return ruleEntries(one).every(([name, value]) => other[name as keyof Rules] === value);
}

export function presetOf(rules: Rules): string | undefined {
  return Object.entries(bookOf(rules).presets).find(([, preset]) => sameRules(preset, rules))?.[0];
}

export function wholeDeckOf(rules: Rules): readonly Card[] {
  return bookOf(rules).cards?.(rules) ?? ORDERED_DECK;
}

export function isScored({ scoring = 'none' }: Rules): boolean {
  return scoring !== 'none';
}

/** The names of the rules of all the games, and every value that any of them takes for one. */
export const RULE_NAMES = [...new Set(GAME_IDS.flatMap((game) => Object.keys(bookOf({ game }).choices)))];

export function valuesOfRule(name: string): RuleValue[] {
  return [...new Set(GAME_IDS.flatMap((game) => bookOf({ game }).choices[name] ?? []))];
}
