import type { Card } from '../cards/card.ts';

export type RuleValue = string | number | boolean;

/** What must be known of a game before it is loaded: enough to read its links, flags and saved records. */
export interface RuleBook<Rules> {
  /** In English, for the command's and the library's errors. */
  readonly name: string;
  /** Each rule with the values that it takes, in the order that links give them. */
  readonly choices: Readonly<Record<string, readonly RuleValue[]>>;
  /** The first one holds the defaults. */
  readonly presets: Readonly<Record<string, Rules>>;
  /** Whether it has a coach, and deals that are graded by how blind play fares. */
  readonly isCoached?: true;
  /** Whether a game can start from a `KlondikeLayout`, and be played with real cards. */
  readonly takesLayouts?: true;
  /** Whether the score starts high and falls with each move, so that only a won game's can be a best. */
  readonly scoreFalls?: true;
  /** Rules that change the score or the view, but never whether a deal can be won. */
  readonly sideRules?: readonly string[];
  /** Whether these columns, counted from 1, may get the last row of the deal, as they do in some programs. */
  takesLongColumns?(columns: readonly number[]): boolean;
  /** All the cards of the game, if that is not one ordinary deck. */
  cards?(rules: Rules): readonly Card[];
  /** Switches off a rule that the others leave without effect. */
  settled?(rules: Rules): Rules;
}

/** For an error. JSON has no way to write a BigInt. */
export function shownValue(value: unknown): string {
  return typeof value === 'bigint' ? `${value}n` : JSON.stringify(value);
}

/** The defaults with some rules changed. Throws on a rule or value that the game does not have. */
export function rulesFrom<Rules>(book: RuleBook<Rules>, changes: object): Rules {
  const given = Object.entries(changes as Record<string, unknown>).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(book.choices, name)) throw new RangeError(`${book.name} has no rule called "${name}"`);
    const allowed: readonly unknown[] = book.choices[name]!;
    if (!allowed.includes(value)) {
      throw new RangeError(`The rule "${name}" takes ${allowed.join(' or ')}, not ${shownValue(value)}`);
    }
  }
  const rules = { ...Object.values(book.presets)[0]!, ...Object.fromEntries(given) };
  return book.settled?.(rules) ?? rules;
}
