import type { Card } from '../cards/card.ts';
import type { Rules } from './position.ts';
import type { InEachLanguage } from './words.ts';

export type RuleValue = string | number | boolean;

/** What must be known of a game before it is loaded: enough to offer it, and to read its links, flags and records. */
export interface RuleBook<Own extends Rules = Rules> {
  /** The name of the game's folder. Links and records hold it, so it is kept for good. */
  readonly game: Own['game'];
  /** Whether its folder has a patience and tactics for the kit, in place of a referee, searches and a reader. */
  readonly isFromKit?: true;
  /** Whether its folder has `puzzles/shelf.ts` and `puzzles/maker.ts`. */
  readonly hasPuzzles?: true;
  /** Each rule but `game`, with the values that it takes, in the order that links give them. */
  readonly choices: Readonly<Record<string, readonly RuleValue[]>>;
  /** The first one holds the defaults, which must never change. */
  readonly presets: Readonly<Record<string, Own>>;
  readonly names: InEachLanguage<Names<Own>>;
  /** For a game whose numbering goes on past `LAST_DEAL_NUMBER`. */
  readonly lastDealNumber?: number;
  /** Whether the score starts high and falls with each move, so that only a won game's can be a best. */
  readonly scoreFalls?: true;
  /** Rules that change the score or the view, but never whether a deal can be won. */
  readonly sideRules?: readonly string[];
  /** Rules that came after the game's release. A caller's position may leave them out, and the game then takes the default. */
  readonly addedRules?: readonly string[];
  /** Whether these columns, counted from 1, may get the last row of the deal, as they do in some programs. */
  readonly takesLongColumns?: (columns: readonly number[]) => boolean;
  /** All the cards of the game, if that is not one ordinary deck. */
  cards?(rules: Own): readonly Card[];
  /** Switches off a rule that the others leave without effect. */
  settled?(rules: Own): Own;
}

/** What one language calls a game and its parts. */
export interface Names<Own extends Rules = Rules> {
  /** By itself, as on a button. */
  readonly game: string;
  /** What it is like to play, in about 60 letters, for someone who is choosing a game. */
  readonly about: string;
  /** Inside a sentence, with any of its rules that a text has shown. The default is `game`. */
  inSentence?(rules: Partial<Own>): string;
  readonly presets: Readonly<Record<string, { readonly name: string; readonly help: string }>>;
  readonly rules: Readonly<Record<string, RuleNames>>;
  /** In the order they are taught. Links and stored games hold the keys, so no two games may share one. */
  readonly lessons?: Readonly<Record<string, string>>;
}

interface RuleNames {
  readonly name: string;
  readonly help?: string;
  /** For the values that are words. */
  readonly values?: Readonly<Record<string, string>>;
}

/** The values of each rule, `game` first. */
export function allChoices({ game, choices }: RuleBook): RuleBook['choices'] {
  return { game: [game], ...choices };
}

/** For an error. JSON has no way to write a BigInt. */
export function shownValue(value: unknown): string {
  return typeof value === 'bigint' ? `${value}n` : JSON.stringify(value);
}

/** The defaults with some rules changed. Throws on a rule or value that the game does not have. */
export function rulesFrom<Own extends Rules>(book: RuleBook<Own>, changes: object): Own {
  const choices = allChoices(book);
  const given = Object.entries(changes as Record<string, unknown>).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(choices, name))
      throw new RangeError(`${book.names.en.game} has no rule called "${name}"`);
    const allowed: readonly unknown[] = choices[name]!;
    if (!allowed.includes(value)) {
      throw new RangeError(`The rule "${name}" takes ${allowed.join(' or ')}, not ${shownValue(value)}`);
    }
  }
  const rules = { ...Object.values(book.presets)[0]!, ...Object.fromEntries(given) };
  return book.settled?.(rules) ?? rules;
}
