import { fail, ok, type Result } from '../cards/result.ts';
import { type DealProblem, parseDeal as parseStart } from '../formats/read-deal.ts';
import {
  DEAL_FORMATS,
  type DealFormat,
  type FormatProblem,
  makeDeal as write,
  type NeedsKlondike,
} from '../formats/write-deal.ts';
import type { KlondikePosition } from '../games/klondike/position.ts';
import { firstPosition } from '../games/line.ts';
import { bookOf, type GameId, rulesOf } from '../games/registry.ts';
import { checkArguments, isFromList } from './arguments.ts';
import { checkPosition } from './check-position.ts';
import type { AnyPosition, PositionOf, SomeRules } from './kinds.ts';

/** The position in a text, or in a file's bytes, whatever its format. Throws a RangeError for a bad rule. */
export function parseDeal<Game extends GameId = 'klondike'>(
  input: string | Uint8Array,
  rules?: SomeRules<Game>,
): Result<PositionOf<Game>, DealProblem> {
  checkArguments(isFromList(arguments) ? { input } : { input, rules });
  const allRules = rulesOf(rules);
  const start = parseStart(input, allRules);
  return start.ok ? ok(firstPosition(start.value, allRules) as PositionOf<Game>) : start;
}

/** The position as text, or why the format cannot hold it. Throws a RangeError for an unknown format. */
export function makeDeal(position: KlondikePosition, format: DealFormat): Result<string, FormatProblem>;
export function makeDeal(
  position: AnyPosition,
  format: DealFormat,
): Result<string, FormatProblem | NeedsKlondike>;
export function makeDeal(
  position: AnyPosition,
  format: DealFormat,
): Result<string, FormatProblem | NeedsKlondike> {
  checkPosition(position);
  if (!DEAL_FORMATS.includes(format))
    throw new RangeError(`The argument "format" takes one of ${DEAL_FORMATS.join(', ')}`);
  if (!bookOf(position.rules).takesLayouts) return fail({ code: 'needs-klondike', format });
  return write(position as KlondikePosition, format);
}
