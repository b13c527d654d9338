// What the rule books tell, with no game loaded.
import { type Card, ORDERED_DECK } from '../cards/card.ts';
import { LAST_DEAL_NUMBER } from '../cards/shuffle.ts';
import type { Rules } from '../engine/position.ts';
import { allChoices, type RuleBook, rulesFrom, type RuleValue, shownValue } from '../engine/rule-book.ts';
import { BOOKS } from './index.ts';

export const GAME_IDS: readonly string[] = BOOKS.map(({ game }) => game);
export const FIRST_GAME = GAME_IDS[0]!;

/** The names of the rules of all the games, `game` first. */
export const RULE_NAMES = [...new Set(BOOKS.flatMap((book) => Object.keys(allChoices(book))))];

/** Throws a RangeError for a name that no game has. */
export function bookOf({ game }: Pick<Rules, 'game'>): RuleBook {
  const book = BOOKS.find((each) => each.game === game);
  if (book !== undefined) return book;
  throw new RangeError(`The rule "game" takes ${GAME_IDS.join(' or ')}, not ${shownValue(game)}`);
}

/** A game's defaults with some rules changed. Throws a RangeError that names a bad rule. */
export function rulesOf(changes: Partial<Rules> = {}): Rules {
  const { game = FIRST_GAME } = changes;
  return rulesFrom(bookOf({ game }), changes);
}

export function ruleEntries(rules: Rules): [name: string, value: RuleValue][] {
  return Object.keys(allChoices(bookOf(rules))).map((name) => [name, rules[name as keyof Rules]!]);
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

export function lastDealOf(rules: Pick<Rules, 'game'>): number {
  return bookOf(rules).lastDealNumber ?? LAST_DEAL_NUMBER;
}

/** In the order they are taught. */
export function lessonNamesOf({ names }: RuleBook): string[] {
  return Object.keys(names.en.lessons ?? {});
}

export const LESSON_NAMES = BOOKS.flatMap((book) => lessonNamesOf(book));

/** For one of `LESSON_NAMES`. */
export function bookWithLesson(name: string): RuleBook {
  return BOOKS.find((book) => lessonNamesOf(book).includes(name))!;
}
