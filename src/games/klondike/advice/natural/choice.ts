// The natural style once the stock has been seen: the expert's plans, weighed against the turning that they take.
import { DRAW, type Move } from '../../../../engine/move.ts';
import { playLegal } from '../../play.ts';
import type { KlondikePosition } from '../../position.ts';
import { GOES_HOME } from '../../solver/board.ts';
import { MOST_LINES } from '../blind-choice.ts';
import { turningMoves } from '../observations.ts';
import { NOTHING, STOCK } from '../search/blind-board.ts';
import type { PlanNode } from '../search/planner.ts';
import { race } from '../search/race.ts';
import { SeenPlans } from '../search/seen-plans.ts';
import type { Option, Thinking } from '../thinking.ts';
import { tidy, withoutErrands, withoutShuffling } from '../tidy.ts';
import { withCardsInPassing } from './in-passing.ts';
import type { Manner } from './manner.ts';
import { priceOfTurning } from './turning.ts';

/** A rough price for the plans that enter. The exact one would make the race differ from turn to turn. */
const TURNS_FOR_A_CARD = 4;
/** Taken from a plan that did not run, as the network's word is less to be trusted than the race. */
const DOUBT = 0.005;

interface Entry {
  readonly plan: PlanNode;
  readonly steps: number[];
  /** The cards that it takes from the stock. A turn to new cards counts as one. */
  readonly fetched: number;
}

export function* chooseNaturally(thinking: Thinking, manner: Manner): Generator<void, Option[]> {
  const { imagined, network, effort, random, wantsOthers } = thinking;
  const plans = new SeenPlans(thinking);
  const { root, setup, ranked } = plans;
  if (ranked.length === 0) return [];
  const tableFirst = turningMoves(imagined).length > 0 ? manner.tableFirst : 0;

  const promiseOf = ({ plan, fetched }: Entry): number =>
    plan.value -
    fetched * (TURNS_FOR_A_CARD * manner.turn - manner.cardTaken) -
    (fetched > 0 ? tableFirst : 0);
  const entries = ranked
    .filter(({ value }) => value > ranked[0]!.value - effort.heats[0].margin)
    .map((plan) => entryOf(plans, plan))
    .toSorted((one, other) => promiseOf(other) - promiseOf(one))
    .slice(0, MOST_LINES);
  const standings = yield* race(
    root,
    entries.map(({ plan }) => plan),
    network,
    effort.heats,
    random,
  );

  const ranking = standings
    .map(({ plan, win, value, hasRun }) => {
      const { steps, fetched } = entries.find((entry) => entry.plan === plan)!;
      const inOrder = setup.orderedPlaces === 0 ? tidy(setup, steps, 'safe') : steps;
      const turning =
        priceOfTurning(setup, inOrder, manner) + (plan.board.awaits === STOCK ? manner.turn : 0);
      const hidden = imagined.columns[plan.board.awaits]?.faceDown.length ?? 0;
      const price =
        turning + (turning > 0 ? tableFirst : -manner.longColumn * hidden) - fetched * manner.cardTaken;
      return { plan, steps, win, score: value - price - (hasRun ? 0 : DOUBT) };
    })
    .toSorted((one, other) => other.score - one.score);
  const best = ranking[0]!;
  const moves = withCardsInPassing(thinking, manner, plans.movesOf(best.plan, 'safe', best.steps));
  const others = wantsOthers ? ranking : [];
  return [
    { moves: untilTableOffers(imagined, moves), win: best.win },
    ...others.map(({ plan, steps, win }) => ({ moves: plans.movesOf(plan, 'none', steps), win })),
  ];
}

function entryOf(plans: SeenPlans, plan: PlanNode): Entry {
  const { setup } = plans;
  const { awaits } = plan.board;
  const all = plans.stepsOf(plan);
  const steps = awaits === NOTHING ? all : withoutShuffling(setup, withoutErrands(setup, all));
  const taken = steps.filter((step) => setup.talonCards.includes(step & ~GOES_HOME));
  return { plan, steps, fetched: taken.length + Number(awaits === STOCK) };
}

/** Once the line has opened a move that turns a card, going on to the stock has to be weighed against that move. */
function untilTableOffers(first: KlondikePosition, line: Move[]): Move[] {
  if (turningMoves(first).length > 0) return line;
  let position = first;
  const end = line.findIndex((move, index) => {
    position = playLegal(position, move);
    return move !== DRAW && line[index + 1] === DRAW && turningMoves(position).length > 0;
  });
  return end < 0 ? line : line.slice(0, end + 1);
}
