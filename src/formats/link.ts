import { type Card, isCard } from '../cards/card.ts';
import type { DeckProblem } from '../cards/deck.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { type IllegalLine, playLine } from '../engine/line.ts';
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
  RULE_NAMES,
  ruleEntries,
  rulesOf,
  wholeDeckOf,
} from '../games/books.ts';
import { type DealNumberProblem, parseDealNumber, parseDeckOf } from './deck.ts';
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
  /** They are not known to be legal until `illegalMoveIn` has looked. */
  readonly moves: readonly Move[];
  /** For a game with real cards, those that are known. */
  readonly named?: readonly Card[];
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
  const unknownTo = [
    ...RULE_NAMES.filter((name) => !(name in choices)),
    ...(book.layouts ? [] : ['position', 'named']),
  ];
  const foreign = unknownTo.find((name) => query.has(name));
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
  const start = parseStart(query, rules);
  if (!start.ok) return start;
  const moves = parseMoves((query.get('moves') ?? '').replaceAll('.', ' '));
  if (!moves.ok) return moves;
  const named = parseNamed(query.get('named'), start.value);
  if (!named.ok) return named;
  if (start.value === undefined && moves.value.length > 0)
    return fail({ code: 'needs-cards', name: 'moves' });
  return ok({ start: start.value, rules, moves: moves.value, named: named.value });
}

export function illegalMoveIn({ start, rules, moves }: GameLink, referee: Referee): IllegalLine | undefined {
  const line = start && playLine(referee, firstPosition(referee, start, rules), moves);
  return line?.ok === false ? line.error : undefined;
}

function parseNamed(text: string | null, start: Start | undefined): Result<Card[] | undefined, LinkProblem> {
  if (text === null) return ok(undefined);
  if (start === undefined || start.kind === 'deal') return fail({ code: 'needs-cards', name: 'named' });
  const names = text.toUpperCase().match(/..?/gsu) ?? [];
  const bad = names.findIndex((name) => !isCard(name));
  return bad < 0
    ? ok([...new Set(names as Card[])])
    : fail({ code: 'not-a-card', text: names[bad]!, number: bad + 1 });
}

function parseStart(query: URLSearchParams, rules: Rules): Result<Start | undefined, LinkProblem | Coded> {
  const [kind, other] = START_NAMES.filter((name) => query.has(name));
  if (other !== undefined) return fail({ code: 'deal-and-deck' });
  if (kind === undefined) return ok(undefined);
  const text = query.get(kind)!;
  if (kind === 'deal') {
    const number = parseDealNumber(text);
    return number.ok ? ok({ kind, number: number.value }) : number;
  }
  if (kind === 'position') {
    const layout = bookOf(rules).layouts!.parse(text, rules);
    return layout.ok ? ok({ kind, layout: layout.value }) : layout;
  }
  const [cards = '', ...numbers] = kind === 'table' ? text.split('.') : [text];
  const deck = parseDeckOf(cards, wholeDeckOf(rules));
  if (!deck.ok) return deck;
  if (kind === 'deck') return ok({ kind, deck: deck.value });
  const start = { kind, deck: deck.value, longColumns: numbers.map(Number) };
  const problem = startProblem(bookOf(rules), start, rules);
  return problem === undefined ? ok(start) : fail(problem);
}

function startText(start: Start, rules: Rules): string {
  if (start.kind === 'position') return bookOf(rules).layouts!.write(start.layout);
  if (start.kind === 'table') return [start.deck.join(''), ...start.longColumns].join('.');
  return start.kind === 'deal' ? String(start.number) : start.deck.join('');
}

/** The query of a link, without `?`. Equal games give equal text, so it also serves as their key. */
export function makeLink(start: Start, rules: Rules): string {
  return [`${start.kind}=${startText(start, rules)}`, rulesQuery(rules)]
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
    makeLink(start, rules),
    ...(named ? [`named=${named.join('')}`] : []),
    ...(moves.length > 0 ? [`moves=${moves.join('.')}`] : []),
  ].join('&');
}
