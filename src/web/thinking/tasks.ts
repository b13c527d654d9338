import { REVIEW_BUDGET, searchFate, verdictOn } from '../../advice/fate.ts';
import { advise } from '../../advice/klondike/advise.ts';
import { Coach } from '../../advice/klondike/coach.ts';
import { findGradedDeal } from '../../advice/klondike/grade.ts';
import { Network } from '../../advice/klondike/judge/network.ts';
import { parseTable, type TableName, tableNameOf } from '../../advice/klondike/judge/table.ts';
import { reviewLine } from '../../advice/klondike/review.ts';
import { winningPlan } from '../../advice/klondike/winning-plan.ts';
import type { Position, Rules } from '../../games/registry.ts';
import type { InputOf, ResultOf, TaskName } from './messages.ts';

const TABLES = import.meta.glob<string>('../../advice/klondike/tables/*.ts', { import: 'TABLE' });
/** The player can see that the search goes on, and can give it up, so only memory ends it. */
const PATIENT_BUDGET = { ...REVIEW_BUDGET, states: Infinity };

const networks: Partial<Record<TableName, Network>> = {};

async function networkFor(rules: Rules): Promise<Network> {
  const name = tableNameOf(rules);
  return (networks[name] ??= new Network(
    parseTable(await TABLES[`../../advice/klondike/tables/${name}.ts`]!()),
  ));
}

function* quickVerdicts(
  positions: readonly (Position | undefined)[],
): Generator<unknown, (boolean | null)[]> {
  const verdicts: (boolean | null)[] = [];
  for (const position of positions) {
    const verdict = position === undefined ? 'unknown' : yield* verdictOn(position, REVIEW_BUDGET);
    verdicts.push(verdict === 'unknown' ? null : verdict === 'winnable');
  }
  return verdicts;
}

type Task<Name extends TaskName> = (
  input: InputOf<Name>,
  report: (soFar: ResultOf<Name>) => void,
) => Promise<Generator<unknown, ResultOf<Name>>>;

export const TASKS: { [Name in TaskName]: Task<Name> } = {
  advise: async (view) => advise(view, await networkFor(view.rules), { wantsOthers: true }),
  judge: async ({ view, move }) => new Coach(await networkFor(view.rules)).judge(view, move),
  verdict: async (position) => verdictOn(position, PATIENT_BUDGET),
  verdicts: async (positions) => quickVerdicts(positions),
  solution: async (position) => winningPlan(position, PATIENT_BUDGET),
  fate: async (positions, report) => searchFate(positions, REVIEW_BUDGET, report),
  review: async (line, report) =>
    reviewLine(line, await networkFor(line.positions[0]!.rules), REVIEW_BUDGET, report),
  findDeal: async ({ rules, grade }) => findGradedDeal(rules, grade, await networkFor(rules)),
};
