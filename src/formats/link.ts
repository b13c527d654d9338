import { fail, ok, type Result } from '../cards/result.ts';
import { DRAWS, klondikeRules, PASSES, PRESETS, SCORINGS } from '../games/klondike/rules.ts';
import type { Start } from '../games/line.ts';
import { GAME_IDS, type Rules } from '../games/registry.ts';
import { type DealNumberProblem, parseDealNumber, parseDeck } from './deck.ts';
import { type LayoutTextProblem, makeLayoutText, parseLayoutText } from './layout-text.ts';

export type LinkProblem =
  | LayoutTextProblem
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
const START_NAMES = ['deal', 'deck', 'position'] as const;
export const GAME_PARAMETERS: readonly string[] = [...START_NAMES, ...RULE_NAMES];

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
  const rules = klondikeRules(changes);
  const start = parseStart(query, rules);
  return start.ok ? ok({ start: start.value, rules }) : start;
}

function parseStart(query: URLSearchParams, rules: Rules): Result<Start | undefined, LinkProblem> {
  const [kind, other] = START_NAMES.filter((name) => query.has(name));
  if (other !== undefined) return fail({ code: 'deal-and-deck' });
  if (kind === undefined) return ok(undefined);
  const text = query.get(kind)!;
  if (kind === 'deal') {
    const number = parseDealNumber(text);
    return number.ok ? ok({ kind, number: number.value }) : number;
  }
  if (kind === 'position') {
    const layout = parseLayoutText(text, rules);
    return layout.ok ? ok({ kind, layout: layout.value }) : layout;
  }
  const deck = parseDeck(text);
  return deck.ok ? ok({ kind, deck: deck.value }) : deck;
}

function startText(start: Start): string {
  if (start.kind === 'position') return makeLayoutText(start.layout);
  return start.kind === 'deal' ? String(start.number) : start.deck.join('');
}

/** The query of a link, without `?`. Equal games give equal text, so it also serves as their key. */
export function makeLink(start: Start, rules: Rules): string {
  const changed = RULE_NAMES.filter((name) => rules[name] !== PRESETS.classic[name]);
  return [
    `${start.kind}=${startText(start)}`,
    ...changed.map((name) => `${name}=${spell(rules[name])}`),
  ].join('&');
}
