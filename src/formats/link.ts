import type { DeckProblem } from '../cards/deck.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { DRAWS, klondikeRules, PASSES, PRESETS, SCORINGS } from '../games/klondike/rules.ts';
import type { Start } from '../games/line.ts';
import { GAME_IDS, type Rules } from '../games/registry.ts';
import { type DealNumberProblem, parseDealNumber, parseDeck } from './deck.ts';

export type LinkProblem =
  | DeckProblem
  | DealNumberProblem
  | { readonly code: 'deal-and-deck' }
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
}

const YES_OR_NO = [true, false];
const RULE_VALUES: Record<keyof Rules, readonly (string | number | boolean)[]> = {
  game: GAME_IDS,
  draw: DRAWS,
  passes: PASSES,
  takeBack: YES_OR_NO,
  scoring: SCORINGS,
  timed: YES_OR_NO,
  openCards: YES_OR_NO,
};
const RULE_NAMES = Object.keys(RULE_VALUES) as (keyof Rules)[];
export const GAME_PARAMETERS: readonly string[] = ['deal', 'deck', ...RULE_NAMES];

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

/** Gives nothing for a link that names no game. Parameters of other origin, such as trackers, are ignored. */
export function parseLink(query: URLSearchParams): Result<GameLink | undefined, LinkProblem> {
  if (!GAME_PARAMETERS.some((name) => query.has(name))) return ok(undefined);
  const repeated = GAME_PARAMETERS.find((name) => new Set(query.getAll(name)).size > 1);
  if (repeated !== undefined) return fail({ code: 'repeated-setting', name: repeated });

  const changes: Record<string, unknown> = {};
  for (const name of RULE_NAMES) {
    const setting = parseSetting(query, name, RULE_VALUES[name]);
    if (!setting.ok) return setting;
    changes[name] = setting.value;
  }
  const start = parseStart(query.get('deal'), query.get('deck'));
  return start.ok ? ok({ start: start.value, rules: klondikeRules(changes) }) : start;
}

function parseStart(
  dealText: string | null,
  deckText: string | null,
): Result<Start | undefined, LinkProblem> {
  if (dealText !== null && deckText !== null) return fail({ code: 'deal-and-deck' });
  if (dealText !== null) {
    const number = parseDealNumber(dealText);
    return number.ok ? ok({ kind: 'deal', number: number.value }) : number;
  }
  if (deckText === null) return ok(undefined);
  const deck = parseDeck(deckText);
  return deck.ok ? ok({ kind: 'deck', deck: deck.value }) : deck;
}

/** The query of a link, without `?`. Equal games give equal text, so it also serves as their key. */
export function makeLink(start: Start, rules: Rules): string {
  const changed = RULE_NAMES.filter((name) => rules[name] !== PRESETS.classic[name]);
  return [
    start.kind === 'deal' ? `deal=${start.number}` : `deck=${start.deck.join('')}`,
    ...changed.map((name) => `${name}=${spell(rules[name])}`),
  ].join('&');
}
