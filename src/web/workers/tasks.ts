import { advisers } from '../../advice/adviser.ts';
import { REVIEW_BUDGET, searchFate, verdictOn } from '../../advice/fate.ts';
import { reviewLine } from '../../advice/review.ts';
import { winningPlan } from '../../advice/winning-plan.ts';
import { firstPosition, type Start } from '../../games/line.ts';
import type { Rules } from '../../games/registry.ts';
import { loadAdviser, loadSolver } from '../../registry/load.ts';
import type { InputOf, ResultOf, TaskName } from './messages.ts';

/** The player can see that the search goes on, and can give it up, so only memory ends it. */
const PATIENT_BUDGET = { ...REVIEW_BUDGET, states: Infinity };

function* verdictsOn(starts: readonly Start[], rules: Rules): Generator<unknown, (boolean | null)[]> {
  const verdicts: (boolean | null)[] = [];
  for (const start of starts) {
    const verdict = yield* verdictOn(firstPosition(start, rules), REVIEW_BUDGET);
    verdicts.push(verdict === 'unknown' ? null : verdict === 'winnable');
  }
  return verdicts;
}

type Task<Name extends TaskName> = (
  input: InputOf<Name>,
  report: (soFar: ResultOf<Name>) => void,
) => Promise<Generator<unknown, ResultOf<Name>>>;

/** Each loads the code that it needs, and gives the work to be run in slices. */
export const TASKS: { [Name in TaskName]: Task<Name> } = {
  advise: (view) =>
    loadAdviser(view.rules).then(() => advisers.for(view.rules).advise(view, { wantsOthers: true })),
  judge: ({ view, move }) =>
    loadAdviser(view.rules).then(() => advisers.for(view.rules).judgeFor!(view.rules).judge(view, move)),
  verdict: (position) => loadSolver(position.rules).then(() => verdictOn(position, PATIENT_BUDGET)),
  verdicts: ({ starts, rules }) => loadSolver(rules).then(() => verdictsOn(starts, rules)),
  solution: (position) => loadAdviser(position.rules).then(() => winningPlan(position, PATIENT_BUDGET)),
  fate: (positions, report) =>
    loadSolver(positions[0]!.rules).then(() => searchFate(positions, REVIEW_BUDGET, report)),
  review: (line, report) =>
    loadAdviser(line.positions[0]!.rules).then(() => reviewLine(line, REVIEW_BUDGET, report)),
  findDeal: ({ rules, grade }) => loadAdviser(rules).then(() => advisers.for(rules).findDeal!(rules, grade)),
};
