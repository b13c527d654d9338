import { fail, ok, type Result } from '../cards/result.ts';
import { layoutOf } from '../engine/layout.ts';
import type { Position } from '../engine/position.ts';
import { type NamedStart, sketchAt } from '../engine/stand-ins.ts';
import { firstPosition } from '../engine/start.ts';
import type { Coded } from '../engine/words.ts';
import { parseDeal as parseStart } from '../formats/read-deal.ts';
import type { NoSuchFormat } from '../formats/writer.ts';
import { writersOf, writeSketch } from '../formats/writers.ts';
import { rulesOf } from '../games/books.ts';
import { checkArguments, isFromList } from './arguments.ts';
import { checkPosition, checkSketch } from './check-position.ts';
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
  TableSketch,
} from './released-types.ts';

const FORMATS = Object.keys(writersOf(READERS));

/** The position in a text, or in a file's bytes, whatever its format. Throws a RangeError for a bad rule. */
export function parseDeal<Game extends GameId = FirstGame>(
  input: string | Uint8Array,
  rules?: SomeRules<Game>,
): Result<PositionOf<Game>, DealProblem> {
  const read = readTable(input, isFromList(arguments) ? undefined : rules);
  if (!read.ok) return read;
  return read.value.named ? fail({ code: 'unknown-cards' }) : ok(read.value.position as PositionOf<Game>);
}

/** The same for a text that may have unknown cards. */
export function parseSketch<Game extends GameId = FirstGame>(
  input: string | Uint8Array,
  rules?: SomeRules<Game>,
): Result<TableSketch<Game>, DealProblem> {
  const read = readTable(input, isFromList(arguments) ? undefined : rules);
  if (!read.ok) return read;
  const { position, named } = read.value;
  return ok({
    rules: position.rules,
    ...sketchAt(gameOf(position.rules), position, named),
  } as TableSketch<Game>);
}

function readTable(
  input: string | Uint8Array,
  changes: object | undefined,
): Result<Pick<NamedStart, 'named'> & { position: Position }, DealProblem> {
  checkArguments({ input, rules: changes });
  const rules = rulesOf(changes);
  const read = parseStart(input, { rules, readers: READERS });
  if (!read.ok) return fail(read.error as DealProblem);
  return ok({ position: firstPosition(gameOf(rules), read.value.start, rules), named: read.value.named });
}

/** The position or sketch as text, or why the format cannot hold it. Throws a RangeError for an unknown format. */
export function makeDeal(position: PositionOf<FirstGame>, format: DealFormat): Result<string, FormatProblem>;
export function makeDeal(
  position: AnyPosition | TableSketch,
  format: DealFormat,
): Result<string, FormatProblem | NoSuchFormat>;
export function makeDeal(given: AnyPosition | TableSketch, format: DealFormat): Result<string, Coded> {
  if (isSketch(given)) checkSketch(given);
  else checkPosition(given);
  if (!FORMATS.includes(format))
    throw new RangeError(`The argument "format" takes one of ${FORMATS.join(', ')}`);
  const rules = rulesOf(given.rules);
  return writeSketch(isSketch(given) ? given : layoutOf(gameOf(rules), given), format, {
    rules,
    readers: READERS,
  });
}

/** Positions and views have a score. */
function isSketch(given: AnyPosition | TableSketch): given is TableSketch {
  return (
    typeof given === 'object' &&
    given !== null &&
    !('score' in given) &&
    'columns' in given &&
    'pass' in given
  );
}
