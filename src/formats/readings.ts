// Reading a text when no game has been asked for.
import { ok, type Result } from '../cards/result.ts';
import type { Rules } from '../engine/position.ts';
import type { Start } from '../engine/start.ts';
import { GAME_IDS, rulesOf } from '../games/books.ts';
import { type AnyDealProblem, hasCode, type OtherGame } from './deal-problem.ts';
import { decodeText } from './decode.ts';
import { parseDeal } from './read-deal.ts';
import type { AnyReading, Asked } from './reader.ts';
import { looksLikeDeal } from './title-lines.ts';

export interface GameReading {
  readonly start: Start;
  readonly rules: Rules;
  readonly named?: readonly string[];
}

/** The games that a text's shape fits, of which there is at least one. A plain list of cards goes by the rules asked for. */
export function readingsOf(
  input: string | Uint8Array,
  { rules: usual, readers }: Asked,
): Result<GameReading[], AnyDealProblem> {
  const readUnder = (rules: Rules, text = input): AnyReading => parseDeal(text, { rules, readers });
  const start = readUnder(usual);
  if (!start.ok && start.error.code !== 'other-game') return start;
  // Only a game that the shape does not fit tells which ones it does.
  const shape = GAME_IDS.map((game) => readUnder(rulesOf({ game })))
    .flatMap((reading) => (reading.ok ? [] : [reading.error]))
    .find((problem) => hasCode(problem, 'other-game'));
  if (shape === undefined) return start.ok ? ok([{ start: start.value, rules: usual }]) : start;

  const readings: GameReading[] = [];
  for (const rules of rulesFitting(shape, usual)) {
    const read = readUnder(rules);
    if (!read.ok) return read;
    readings.push({ start: read.value, rules });
  }
  const asList = shape.mayBeWrapped && readUnder(usual, onOneLine(input));
  return ok(asList && asList.ok ? [...readings, { start: asList.value, rules: usual }] : readings);
}

function rulesFitting({ game, orGame, shownRules }: OtherGame, usual: Rules): Rules[] {
  return [game, ...(orGame ? [orGame] : [])].map((each) =>
    each === usual.game ? usual : rulesOf({ game: each, ...shownRules }),
  );
}

function onOneLine(input: string | Uint8Array): string {
  const lines = (typeof input === 'string' ? input : decodeText(input)).split(/[\r\n]+/u);
  return lines.filter((line) => looksLikeDeal(line)).join(' ');
}
