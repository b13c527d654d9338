import { appraise } from '../../advice/appraise.ts';
import { examine } from '../../advice/examine.ts';
import { REVIEW_BUDGET, searchFate, verdictOn } from '../../advice/fate.ts';
import { reviewLine } from '../../advice/review.ts';
import { searchOdds } from '../../advice/unknown/odds.ts';
import { searchRoute } from '../../advice/unknown/route.ts';
import { adviseUnsure } from '../../advice/unknown/unsure-advice.ts';
import { winningPlan } from '../../advice/winning-plan.ts';
import type { Rules } from '../../engine/position.ts';
import { firstPosition, type Start } from '../../engine/start.ts';
import { bookOf } from '../../games/books.ts';
import { loadAdvising, loadPuzzleMaker, loadSolving } from '../../loading/searches.ts';
import type { Solving } from '../../solver/solver.ts';
import type { InputOf, ResultOf, TaskName } from './messages.ts';

/** The player can see that the search goes on, and can give it up, so only memory ends it. */
const PATIENT_BUDGET = { ...REVIEW_BUDGET, states: Infinity };

function* verdictsOn(
  game: Solving,
  starts: readonly Start[],
  rules: Rules,
): Generator<unknown, (boolean | null)[]> {
  const verdicts: (boolean | null)[] = [];
  for (const start of starts) {
    const verdict = yield* verdictOn(game, firstPosition(game, start, rules), REVIEW_BUDGET);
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
  advise: async ({ view, style }, report) =>
    (await loadAdvising(view.rules)).adviser.advise(view, { style, wantsOthers: true }, report),
  rank: async ({ view, style }, report) =>
    (await loadAdvising(view.rules)).adviser.rank(view, { style }, report),
  judge: async ({ view, style, move, isStrict }) =>
    (await loadAdvising(view.rules)).adviser.judgeFor!(view.rules, style).judge(view, move, isStrict),
  adviseUnsure: async ({ table, style }) => adviseUnsure(await loadAdvising(table.rules), table, { style }),
  odds: async (table, report) => searchOdds(await loadSolving(table.rules), table, {}, report),
  route: async (known) => searchRoute(await loadSolving(known.first.rules), known),
  verdict: async (position) => verdictOn(await loadSolving(position.rules), position, PATIENT_BUDGET),
  verdicts: async ({ starts, rules }) => verdictsOn(await loadSolving(rules), starts, rules),
  solution: async (position) => winningPlan(await loadAdvising(position.rules), position, PATIENT_BUDGET),
  fate: async (positions, report) =>
    searchFate(await loadSolving(positions[0]!.rules), positions, REVIEW_BUDGET, report),
  review: async (line, report) =>
    reviewLine(await loadAdvising(line.positions[0]!.rules), line, REVIEW_BUDGET, report),
  appraise: async (line) => appraise(await loadAdvising(line.positions[0]!.rules), line),
  async examine(line) {
    const { rules } = line.positions[0]!;
    const maker = bookOf(rules).hasPuzzles && (await loadPuzzleMaker(rules));
    return examine(await loadSolving(rules), line, maker);
  },
  findDeal: async ({ rules, grade }) => (await loadAdvising(rules)).adviser.findDeal!(rules, grade),
};
