import { InputError } from '../errors.ts';
import { rangesText, united } from './ranges.ts';
import { type Part, readParts } from './read.ts';
import { limitsKey, MOST_UNKNOWN_LISTED, rulesText, type Survey } from './survey.ts';

/** The survey that one run over all the files' deals would have given. */
export async function mergeFiles(files: readonly string[]): Promise<Survey> {
  const parts: Part[] = [];
  for (const file of files) for (const part of await readParts(file)) parts.push(part);
  refuseMixedRules(parts);
  refuseOverlaps(parts);

  const surveys = parts.map(({ survey }) => survey);
  const sum = (field: 'winnable' | 'unwinnable' | 'unknown' | 'states'): number =>
    surveys.reduce((total, survey) => total + survey[field], 0);
  const limitsByKey = new Map(surveys.flatMap(({ limits }) => limits).map((each) => [limitsKey(each), each]));
  return {
    rules: surveys[0]!.rules,
    limits: [...limitsByKey.keys()].toSorted().map((key) => limitsByKey.get(key)!),
    planned: united(surveys.flatMap(({ planned }) => planned)),
    covered: united(surveys.flatMap(({ covered }) => covered)),
    winnable: sum('winnable'),
    unwinnable: sum('unwinnable'),
    unknown: sum('unknown'),
    unknownDeals: surveys
      .flatMap(({ unknownDeals }) => unknownDeals)
      .toSorted((one, other) => one - other)
      .slice(0, MOST_UNKNOWN_LISTED),
    states: sum('states'),
  };
}

function refuseMixedRules(parts: readonly Part[]): void {
  const rulesOf = ({ survey }: Part): string => rulesText(survey.rules);
  const first = parts[0]!;
  const odd = parts.find((part) => rulesOf(part) !== rulesOf(first));
  if (odd === undefined) return;
  throw new InputError(
    `The rules differ: ${first.name} has ${rulesOf(first)}; ${odd.name} has ${rulesOf(odd)}.`,
  );
}

function refuseOverlaps(parts: readonly Part[]): void {
  const stretches = parts
    .flatMap(({ name, survey }) => survey.covered.map(([first, last]) => ({ name, first, last })))
    .toSorted((one, other) => one.first - other.first);
  for (const [index, later] of stretches.entries()) {
    const earlier = stretches[index - 1];
    if (earlier === undefined || earlier.last < later.first) continue;
    const shared = rangesText([[later.first, Math.min(earlier.last, later.last)]]);
    throw new InputError(`The parts overlap: ${earlier.name} and ${later.name} both count deals ${shared}.`);
  }
}
