import * as v from 'valibot';
import { parseStoredRules } from '../../formats/stored-rules.ts';
import { lastDealOf } from '../../games/books.ts';
import { InputError } from '../errors.ts';
import { nameOf, readText } from '../input/text.ts';
import { sizeOf, united, without } from './ranges.ts';
import { decidingRules, MOST_UNKNOWN_LISTED, type Survey, SURVEY_VERSION } from './survey.ts';

/** Room for the output of tens of thousands of shards. */
const MOST_CHARACTERS = 2 ** 26;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const dealNumber = v.pipe(count, v.minValue(1));
const ranges = v.array(
  v.pipe(
    v.strictTuple([dealNumber, dealNumber]),
    v.check(([first, last]) => first <= last),
  ),
);
const limit = v.optional(v.number());
const LIMITS = { timeLimitMs: limit, maxStates: limit, memoryLimitBytes: v.number() };

const STORED = v.object({
  surveyVersion: v.literal(SURVEY_VERSION),
  deals: count,
  winnable: count,
  unwinnable: count,
  unknown: count,
  states: count,
  unknownDeals: v.array(dealNumber),
  rules: v.unknown(),
  limits: v.pipe(v.array(v.looseObject(LIMITS)), v.nonEmpty()),
  planned: ranges,
  covered: ranges,
});

/** A survey, and how a message should point to it. */
export interface Part {
  readonly name: string;
  readonly survey: Survey;
}

/** The surveys in a file: one JSON value, or one on each line. Throws an InputError that names a bad one. */
export async function readParts(file: string): Promise<Part[]> {
  const name = nameOf(file);
  let text = '';
  for await (const piece of readText(file)) {
    text += piece;
    if (text.length > MOST_CHARACTERS) throw damaged(name, 'it is far too large');
  }
  if (text.trim() === '') throw damaged(name, 'it is empty');
  const whole = parseJson(text);
  const hasOnePerLine = whole === undefined && /^\{.*\}\s*$/mu.test(text);
  if (!hasOnePerLine) return [partOf(name, whole)];
  return text
    .split(/\r\n?|\n/u)
    .flatMap((line, index) =>
      line.trim() === '' ? [] : partOf(`${name} line ${index + 1}`, parseJson(line)),
    );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function partOf(name: string, json: unknown): Part {
  if (json === undefined) throw damaged(name, 'it is not whole JSON, as --json prints it');
  if (v.is(v.object({ surveyVersion: v.pipe(count, v.minValue(SURVEY_VERSION + 1)) }), json))
    throw tooNew(name);
  const parsed = v.safeParse(STORED, json, { abortEarly: true });
  if (!parsed.success) {
    const field = v.getDotPath(parsed.issues[0]);
    throw damaged(name, field === null ? 'it is not a JSON object' : `"${field}" is missing or wrong`);
  }
  const rules = parseStoredRules(parsed.output.rules);
  if (!rules.ok)
    throw rules.error === 'too-new' ? tooNew(name) : damaged(name, '"rules" is missing or wrong');
  if (parsed.output.limits.flatMap(Object.keys).some((key) => !Object.hasOwn(LIMITS, key)))
    throw tooNew(name);
  const { planned, unknownDeals } = parsed.output;
  if ([...planned.flat(), ...unknownDeals].some((number) => number > lastDealOf(rules.value)))
    throw damaged(name, 'it goes past the last deal');
  if (!addsUp(parsed.output)) throw damaged(name, 'its counts do not add up');
  return { name, survey: { ...parsed.output, rules: decidingRules(rules.value) } };
}

function addsUp(stored: v.InferOutput<typeof STORED>): boolean {
  const { deals, winnable, unwinnable, unknown, unknownDeals, planned, covered } = stored;
  return (
    [winnable + unwinnable + unknown, sizeOf(covered), sizeOf(united(covered))].every(
      (sum) => sum === deals,
    ) &&
    unknownDeals.length === Math.min(unknown, MOST_UNKNOWN_LISTED) &&
    without(covered, planned).length === 0
  );
}

function tooNew(name: string): InputError {
  return new InputError(`The survey in ${name} comes from a newer version of kabal.`);
}

function damaged(name: string, reason: string): InputError {
  return new InputError(`The survey in ${name} is damaged: ${reason}.`);
}
