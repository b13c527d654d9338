import { describe, expect, it } from 'vitest';
import { meanOf } from '../../src/advice/ranking.ts';
import { Random } from '../../src/cards/random.ts';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { networkFor } from '../../src/games/klondike/advice/networks.ts';
import { BlindBoard, STOCK } from '../../src/games/klondike/advice/search/blind-board.ts';
import { Guesses } from '../../src/games/klondike/advice/search/guesses.ts';
import { Planner, TRIAL_PLANNING } from '../../src/games/klondike/advice/search/planner.ts';
import { race } from '../../src/games/klondike/advice/search/race.ts';
import { Sequel } from '../../src/games/klondike/advice/search/sequel.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { deal } from '../../src/games/klondike/position.ts';
import { FULL_PRUNING } from '../../src/games/klondike/solver/pruning.ts';
import { Setup } from '../../src/games/klondike/solver/setup.ts';
import { withoutPauses } from '../../src/solver/slices.ts';

/** None of them shows an ace, which would go up and leave no choice. */
const DEALS = [3, 7, 8, 12];

function opening(number, choices) {
  const rules = klondikeRules(choices);
  const setup = new Setup(deal(numberedDeck(number), rules), FULL_PRUNING);
  const [root, board, network] = [new BlindBoard(setup), new BlindBoard(setup), networkFor(rules)];
  root.loadSeen(setup.limitedPasses ? 24 : 0);
  root.settle();
  const first = new Planner(setup, network);
  first.search(root, { expansions: 30, mostExpansions: 100 });
  const plans = first.plans.toSorted((one, other) => other.value - one.value).slice(0, 4);
  return { root, board, network, plans, planner: new Planner(setup, network) };
}

/** What a trial comes to with nothing remembered from the ones before. */
function playedAnew({ board, planner }, plan, guesses, reveals) {
  board.copy(plan.board);
  for (let shown = 1; ; shown++) {
    guesses.reveal(board);
    planner.search(board, TRIAL_PLANNING);
    if (shown === reveals || planner.bestPlan === undefined) return planner.best.value;
    board.copy(planner.bestPlan.board);
  }
}

function inRounds(guesses, rounds, trial) {
  return Array.from({ length: rounds * guesses.roundLength }, () => (guesses.dealNext(), trial()));
}

it('turns each face-down card first once in a round, the same one in whatever column', () => {
  const { root, board, plans } = DEALS.map((number) => opening(number, {})).find(
    (each) => new Set(each.plans.map((plan) => plan.board.awaits)).size > 1,
  );
  const guesses = new Guesses(root, new Random(1));
  const shown = inRounds(guesses, 1, () =>
    plans.map((plan) => (board.copy(plan.board), guesses.reveal(board))),
  );
  expect(shown.map((cards) => new Set(cards).size)).toEqual(Array(21).fill(1));
  expect(new Set(shown.flat()).size).toBe(21);
});

describe.each([{ draw: 3, takeBack: true }, { draw: 3, passes: 3 }, { passes: 1 }])('under %j', (choices) => {
  it('remembers only what the cards shown decide', () => {
    const awaited = new Set();
    for (const table of DEALS.map((number) => opening(number, choices))) {
      const guesses = new Guesses(table.root, new Random(1));
      const sequels = table.plans.map((plan) => new Sequel(plan, plan.board));
      inRounds(guesses, 2, () => {
        const remembered = sequels.map((each) => each.after(3, guesses, table.planner, table.board).value);
        expect(remembered).toEqual(table.plans.map((plan) => playedAnew(table, plan, guesses, 3)));
      });
      for (const { board } of table.plans) awaited.add(board.awaits);
    }
    expect(awaited.has(STOCK)).toBe('passes' in choices);
  });

  it('is won by the plan that does best on the guesses, and keeps every plan', () => {
    const tables = DEALS.map((number) => opening(number, choices)).filter(({ plans }) => plans.length > 1);
    expect(tables.length).toBeGreaterThan(2);
    for (const table of tables) {
      const { root, plans, network } = table;
      const heats = [{ runners: 3, margin: 1, reveals: 2, rounds: 1 }];
      const standings = withoutPauses(race(root, plans, network, heats, new Random(1)));
      const means = plans.slice(0, 3).map((plan) => {
        const guesses = new Guesses(root, new Random(1));
        return meanOf(inRounds(guesses, 1, () => playedAnew(table, plan, guesses, 2)));
      });
      expect(standings[0].value).toBeCloseTo(Math.max(...means), 9);
      expect(means[plans.indexOf(standings[0].plan)]).toBeCloseTo(Math.max(...means), 9);
      expect(standings.map(({ hasRun }) => hasRun)).toEqual(plans.map((_, place) => place < 3));
    }
  });
});
