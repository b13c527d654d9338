import { type Card, isCard, ORDERED_DECK } from '../cards/card.ts';
import type { DeckProblem } from '../cards/deck.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { playLine } from '../engine/line.ts';
import { type Known, looseCards, withCards } from '../engine/layout.ts';
import {
  cardsOfStart,
  knownOfStart,
  namedIfNeeded,
  type NamedStart,
  pilesProblem,
  withKnown,
} from '../engine/stand-ins.ts';
import type { Move } from '../engine/move.ts';
import type { Rules } from '../engine/position.ts';
import type { Referee } from '../engine/referee.ts';
import { allChoices } from '../engine/rule-book.ts';
import { firstPosition, type Start, startProblem } from '../engine/start.ts';
import type { Coded } from '../engine/words.ts';
import {
  bookOf,
  FIRST_GAME,
  GAME_IDS,
  lastDealOf,
  RULE_NAMES,
  ruleEntries,
  rulesOf,
  wholeDeckOf,
} from '../games/books.ts';
import { type DealNumberProblem, parseDealNumber, parseKnownDeck } from './deck.ts';
import { makeLayoutWord, parseLayoutWord, spelt } from './layout-word.ts';
import type { DealTooLarge } from './limits.ts';
import { type MoveProblem, parseMoves, type TooManyMoves } from './moves.ts';

export type LinkProblem =
  | DeckProblem
  | DealTooLarge
  | DealNumberProblem
  | MoveProblem
  | TooManyMoves
  | { readonly code: 'deal-and-deck' }
  | { readonly code: 'foreign-rule'; readonly name: string }
  | { readonly code: 'needs-cards'; readonly name: string }
  | { readonly code: 'repeated-setting'; readonly name: string }
  | {
      readonly code: 'bad-setting';
      readonly name: string;
      readonly text: string;
      readonly allowed: readonly string[];
    };

/** What a link asks for. With rules but no start, it asks for any deal under those rules. */
export interface GameLink {
  readonly start: Start | undefined;
  readonly rules: Rules;
  /** They are not known to be legal until `faultIn` has looked. */
  readonly moves: readonly Move[];
  readonly named?: NamedStart['named'];
}

const START_NAMES = ['deal', 'deck', 'table', 'position'] as const;
export const GAME_PARAMETERS: readonly string[] = [...START_NAMES, ...RULE_NAMES, 'moves', 'named'];

function spell(value: string | number | boolean): string {
  return value === true ? 'yes' : value === false ? 'no' : String(value);
}

/** One setting of a link, which must be one of `values` if it is there at all. */
export function parseSetting<Value extends string | number | boolean>(
  query: URLSearchParams,
  name: string,
  values: readonly Value[],
): Result<Value | undefined, LinkProblem> {
  const text = query.get(name);
  if (text === null) return ok(undefined);
  const value = values.find((candidate) => spell(candidate) === text.toLowerCase());
  return value === undefined
    ? fail({ code: 'bad-setting', name, text, allowed: values.map(spell) })
    : ok(value);
}

function parseRules(query: URLSearchParams): Result<Rules, LinkProblem> {
  const game = parseSetting(query, 'game', GAME_IDS);
  if (!game.ok) return game;
  const book = bookOf({ game: game.value ?? FIRST_GAME });
  const choices = allChoices(book);
  const foreign = RULE_NAMES.find((name) => !(name in choices) && query.has(name));
  if (foreign !== undefined) return fail({ code: 'foreign-rule', name: foreign });
  const changes: Record<string, unknown> = {};
  for (const [name, values] of Object.entries(choices)) {
    const setting = parseSetting(query, name, values);
    if (!setting.ok) return setting;
    changes[name] = setting.value;
  }
  return ok(rulesOf(changes));
}

/** Gives nothing for a link that names no game. Parameters of other origin, such as trackers, are ignored. */
export function parseLink(query: URLSearchParams): Result<GameLink | undefined, LinkProblem | Coded> {
  if (!GAME_PARAMETERS.some((name) => query.has(name))) return ok(undefined);
  const repeated = GAME_PARAMETERS.find((name) => new Set(query.getAll(name)).size > 1);
  if (repeated !== undefined) return fail({ code: 'repeated-setting', name: repeated });

  const parsedRules = parseRules(query);
  if (!parsedRules.ok) return parsedRules;
  const rules = parsedRules.value;
  const read = parseStart(query, rules);
  if (!read.ok) return read;
  const start = read.value?.start;
  const moves = parseMoves((query.get('moves') ?? '').replaceAll('.', ' '));
  if (!moves.ok) return moves;
  const named = parseNamed(query.get('named'), read.value, rules);
  if (!named.ok) return named;
  if (start === undefined && moves.value.length > 0) return fail({ code: 'needs-cards', name: 'moves' });
  return ok({ start, rules, moves: moves.value, named: named.value });
}

/** What only the game itself can find wrong with a link: its piles, or a move. */
export function faultIn({ start, rules, moves, named }: GameLink, referee: Referee): Coded | undefined {
  if (start === undefined) return undefined;
  const problem = pilesProblem(referee, { start, named }, rules);
  if (problem !== undefined) return problem;
  const line = playLine(referee, firstPosition(referee, start, rules), moves);
  return line.ok ? undefined : line.error;
}

/** A list of the known cards does the work of question marks for the others, in a game that has each card once. */
function parseNamed(
  text: string | null,
  read: NamedStart | undefined,
  rules: Rules,
): Result<NamedStart['named'], LinkProblem> {
  if (text === null) return ok(read?.named);
  if (wholeDeckOf(rules).length !== ORDERED_DECK.length) return fail({ code: 'foreign-rule', name: 'named' });
  if (read === undefined || read.start.kind === 'deal' || read.named)
    return fail({ code: 'needs-cards', name: 'named' });
  const names = text.toUpperCase().match(/..?/gsu) ?? [];
  const bad = names.findIndex((name) => !isCard(name));
  return bad < 0
    ? ok([...new Set(names as Card[])])
    : fail({ code: 'not-a-card', text: names[bad]!, number: bad + 1 });
}

function parseStart(
  query: URLSearchParams,
  rules: Rules,
): Result<NamedStart | undefined, LinkProblem | Coded> {
  const [kind, other] = START_NAMES.filter((name) => query.has(name));
  if (other !== undefined) return fail({ code: 'deal-and-deck' });
  if (kind === undefined) return ok(undefined);
  const text = query.get(kind)!;
  if (kind === 'deal') {
    const number = parseDealNumber(text, lastDealOf(rules));
    return number.ok ? ok({ start: { kind, number: number.value } }) : number;
  }
  const whole = wholeDeckOf(rules);
  if (kind === 'position') {
    const layout = parseLayoutWord(text, whole);
    return layout.ok
      ? ok(namedIfNeeded(withKnown({ kind, layout: layout.value }, looseCards(layout.value), whole), whole))
      : layout;
  }
  const [cards = '', ...numbers] = kind === 'table' ? text.split('.') : [text];
  const deck = parseKnownDeck(cards, whole);
  if (!deck.ok) return deck;
  const form = kind === 'deck' ? { kind, deck: [] } : { kind, deck: [], longColumns: numbers.map(Number) };
  const read = namedIfNeeded(withKnown(form, deck.value, whole), whole);
  const problem = startProblem(bookOf(rules), read.start, rules);
  return problem === undefined ? ok(read) : fail(problem);
}

function startText(start: Start, cards: readonly Known[]): string {
  if (start.kind === 'deal') return String(start.number);
  if (start.kind === 'position') return makeLayoutWord(withCards(start.layout, cards));
  return [spelt(cards).join(''), ...(start.kind === 'table' ? start.longColumns : [])].join('.');
}

/** The query of a link, without `?`. Equal games give equal text, so it also serves as their key. */
export function makeLink(start: Start, rules: Rules, cards: readonly Known[] = cardsOfStart(start)): string {
  return [`${start.kind}=${startText(start, cards)}`, rulesQuery(rules)]
    .filter((part) => part !== '')
    .join('&');
}

/** The rules that are not the defaults. It is empty for the first game's own. */
export function rulesQuery(rules: Rules): string {
  const defaults = new Map(ruleEntries(rulesOf({ game: rules.game }))).set('game', FIRST_GAME);
  const changed = ruleEntries(rules).filter(([name, value]) => value !== defaults.get(name));
  return changed.map(([name, value]) => `${name}=${spell(value)}`).join('&');
}

/** A link's query with all that someone else needs to see the same game. */
export function makeShareLink({ start, rules, moves, named }: GameLink & { readonly start: Start }): string {
  return [
    makeLink(start, rules, knownOfStart({ start, named }, wholeDeckOf(rules))),
    ...(moves.length > 0 ? [`moves=${moves.join('.')}`] : []),
  ].join('&');
}
