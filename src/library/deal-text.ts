import { fail, ok, type Result } from '../cards/result.ts';
import { firstPosition } from '../engine/start.ts';
import type { Coded } from '../engine/words.ts';
import { parseDeal as parseStart } from '../formats/read-deal.ts';
import { allWriters, type NoSuchFormat } from '../formats/reader.ts';
import { rulesOf } from '../games/books.ts';
import { checkArguments, isFromList } from './arguments.ts';
import { checkPosition } from './check-position.ts';
import { gameOf, READERS } from './lookup.ts';
import type {
  AnyPosition,
  DealFormat,
  DealProblem,
  FirstGame,
  FormatProblem,
  GameId,
  PositionOf,
  SomeRules,
} from './released-types.ts';

const FORMATS = Object.keys(allWriters(READERS));

/** The position in a text, or in a file's bytes, whatever its format. Throws a RangeError for a bad rule. */
export function parseDeal<Game extends GameId = FirstGame>(
  input: string | Uint8Array,
  rules?: SomeRules<Game>,
): Result<PositionOf<Game>, DealProblem> {
  checkArguments(isFromList(arguments) ? { input } : { input, rules });
  const allRules = rulesOf(rules);
  const start = parseStart(input, { rules: allRules, readers: READERS });
  const read = start.ok ? ok(firstPosition(gameOf(allRules), start.value, allRules)) : start;
  return read as Result<PositionOf<Game>, DealProblem>;
}

/** The position as text, or why the format cannot hold it. Throws a RangeError for an unknown format. */
export function makeDeal(position: PositionOf<FirstGame>, format: DealFormat): Result<string, FormatProblem>;
export function makeDeal(
  position: AnyPosition,
  format: DealFormat,
): Result<string, FormatProblem | NoSuchFormat>;
export function makeDeal(position: AnyPosition, format: DealFormat): Result<string, Coded> {
  checkPosition(position);
  if (!FORMATS.includes(format))
    throw new RangeError(`The argument "format" takes one of ${FORMATS.join(', ')}`);
  const { game, writers } = gameOf(position.rules).reader;
  return writers?.[format]?.write(position) ?? fail<NoSuchFormat>({ code: 'no-such-format', format, game });
}
