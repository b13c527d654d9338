// Plays games with the network alone, and turns them into examples to learn from.
import { Features } from '../../../src/games/klondike/advice/judge/features.ts';
import type { Network } from '../../../src/advice/network/network.ts';
import { BlindBoard } from '../../../src/games/klondike/advice/search/blind-board.ts';
import { Guesses } from '../../../src/games/klondike/advice/search/guesses.ts';
import { Planner, TRIAL_PLANNING, type Worth } from '../../../src/games/klondike/advice/search/planner.ts';
import { ORDERED_DECK } from '../../../src/cards/card.ts';
import type { Random } from '../../../src/cards/random.ts';
import { shuffled } from '../../../src/cards/shuffle.ts';
import { deal } from '../../../src/games/klondike/position.ts';
import type { KlondikeRules } from '../../../src/games/klondike/rules.ts';
import { FULL_PRUNING } from '../../../src/games/klondike/solver/pruning.ts';
import { Setup } from '../../../src/games/klondike/solver/setup.ts';
import type { Example } from '../learner.ts';

/** One plan in so many is picked at random, so that the network also learns what it would not have chosen. */
const EXPLORES_ONCE_IN = 12;
/** A board on the way only guides the search, so fewer of them are learnt from than ends of plans. */
const ON_THE_WAY_ONCE_IN = 2;
const MOST_GUESSES = 8;

type Outcome = Pick<Worth, 'win' | 'home'>;
type Patterns = Pick<Example, 'rows' | 'head'>;

interface Turn {
  readonly best: Outcome;
  readonly explored: boolean;
  /** A board on the way to the best plan, and the end of the plan that was played. */
  readonly onTheWay: Patterns | undefined;
  readonly played?: { readonly end: Patterns; readonly luck: Outcome };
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
  const describe = (board: BlindBoard): Patterns => {
    features.read(board);
    return { rows: new Uint16Array(features.rows), head: features.head };
  };
  const [board, awaiting] = [new BlindBoard(setup), new BlindBoard(setup)];
  board.loadSeen(setup.limitedPasses ? setup.talonCards.length : 0);
  board.settle();

  const turns: Turn[] = [];
  for (;;) {
    planner.search(board, TRIAL_PLANNING);
    const {
      plans,
      bestPlan,
      best: { win, home },
    } = planner;
    const way = [board];
    for (let node = bestPlan?.parent; node?.parent !== undefined; node = node.parent) way.push(node.board);
    const isLast = bestPlan === undefined || planner.hasWon;
    const isLearnt = isLast || random.below(ON_THE_WAY_ONCE_IN) === 0;
    const onTheWay = isLearnt ? describe(way[random.below(way.length)]!) : undefined;
    const turn = { best: { win, home }, onTheWay, explored: false };
    if (isLast) return examplesOf([...turns, turn], lambda);
    const chosen = random.below(EXPLORES_ONCE_IN) === 0 ? plans[random.below(plans.length)]! : bestPlan;
    const end = describe(chosen.board);
    awaiting.copy(chosen.board);
    const luck = revealWithLuck(awaiting, board, planner, random);
    turns.push({ ...turn, explored: chosen !== bestPlan, played: { end, luck } });
  }
}

/**
 * Shows one guess after another in `board`, and leaves the last there. Gives how much better that looks than their
 * mean. This is nothing on average, and most of the noise in a target, so a target is better off without it.
 */
function revealWithLuck(awaiting: BlindBoard, board: BlindBoard, planner: Planner, random: Random): Outcome {
  const guesses = new Guesses(awaiting, random);
  const count = Math.min(guesses.roundLength, MOST_GUESSES);
  const mean = { win: 0, home: 0 };
  for (let shown = 1; ; shown++) {
    guesses.dealNext();
    board.copy(awaiting);
    guesses.reveal(board);
    const { win, home } = planner.estimate(board);
    mean.win += win / count;
    mean.home += home / count;
    if (shown === count) return { win: win - mean.win, home: home - mean.home };
  }
}

/** They run backwards through the game, so the first one holds its result. */
function examplesOf(turns: Turn[], lambda: number): Example[] {
  const examples: Example[] = [];
  let { win, home } = turns.at(-1)!.best;
  for (const { best, explored, onTheWay, played } of turns.toReversed()) {
    if (played !== undefined) {
      win -= played.luck.win;
      home -= played.luck.home;
      examples.push({ ...played.end, win, progress: home });
    }
    const carried = explored ? 0 : lambda;
    win = carried * win + (1 - carried) * best.win;
    home = carried * home + (1 - carried) * best.home;
    if (onTheWay !== undefined) examples.push({ ...onTheWay, win, progress: home });
  }
  return examples;
}
