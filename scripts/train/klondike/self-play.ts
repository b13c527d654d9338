// Plays games with the network alone, and turns them into examples to learn from.
import { Features } from '../../../src/games/klondike/advice/judge/features.ts';
import type { Network } from '../../../src/advice/network/network.ts';
import { BlindBoard } from '../../../src/games/klondike/advice/search/blind-board.ts';
import { Planner, type Worth } from '../../../src/games/klondike/advice/search/planner.ts';
import { ORDERED_DECK } from '../../../src/cards/card.ts';
import type { Random } from '../../../src/cards/random.ts';
import { shuffled } from '../../../src/cards/shuffle.ts';
import { deal } from '../../../src/games/klondike/position.ts';
import type { KlondikeRules } from '../../../src/games/klondike/rules.ts';
import { FULL_PRUNING } from '../../../src/games/klondike/solver/pruning.ts';
import { Setup } from '../../../src/games/klondike/solver/setup.ts';
import type { Example } from '../learner.ts';

const EFFORT = { expansions: 10, mostExpansions: 60 };
/** One plan in so many is picked at random, so that the network also learns what it would not have chosen. */
const EXPLORES_ONCE_IN = 12;

interface Turn {
  readonly best: Pick<Worth, 'win' | 'home'>;
  readonly explored: boolean;
  /** A board on the way to the best plan, and the end of the plan that was played. */
  readonly onTheWay: Uint16Array;
  readonly played?: Uint16Array;
}

/**
 * The decks are shuffled from a stream of their own, so no numbered deal is trained on. `lambda` is that of TD(λ):
 * how much of a target comes from later in the game, rather than from the next estimate.
 */
export function playOneGame(
  rules: KlondikeRules,
  network: Network,
  lambda: number,
  random: Random,
): Example[] {
  const setup = new Setup(deal(shuffled(ORDERED_DECK, random), rules), FULL_PRUNING);
  const planner = new Planner(setup, network);
  const features = new Features(setup);
  const describe = (board: BlindBoard): Uint16Array => {
    features.read(board);
    return Uint16Array.from(features.rows);
  };
  const board = new BlindBoard(setup);
  board.loadSeen(setup.limitedPasses ? setup.talonCards.length : 0);
  board.settle();

  const turns: Turn[] = [];
  for (;;) {
    planner.search(board, EFFORT);
    const {
      plans,
      bestPlan,
      best: { win, home },
    } = planner;
    const way = [board];
    for (let node = bestPlan?.parent; node?.parent !== undefined; node = node.parent) way.push(node.board);
    const turn = { best: { win, home }, onTheWay: describe(way[random.below(way.length)]!), explored: false };
    if (bestPlan === undefined || planner.hasWon) return examplesOf([...turns, turn], lambda);
    const chosen = random.below(EXPLORES_ONCE_IN) === 0 ? plans[random.below(plans.length)]! : bestPlan;
    turns.push({ ...turn, explored: chosen !== bestPlan, played: describe(chosen.board) });
    board.copy(chosen.board);
    board.reveal();
  }
}

/** They run backwards through the game, so the first one holds its result. */
function examplesOf(turns: Turn[], lambda: number): Example[] {
  const examples: Example[] = [];
  let { win, home } = turns.at(-1)!.best;
  for (const { best, explored, onTheWay, played } of turns.toReversed()) {
    if (played !== undefined) examples.push({ rows: played, head: 0, win, progress: home });
    const carried = explored ? 0 : lambda;
    win = carried * win + (1 - carried) * best.win;
    home = carried * home + (1 - carried) * best.home;
    examples.push({ rows: onTheWay, head: 0, win, progress: home });
  }
  return examples;
}
