import { Random } from '../../../cards/random.ts';
import { shuffled } from '../../../cards/shuffle.ts';
import type { Move } from '../../../engine/move.ts';
import { playLegal } from '../play.ts';
import { hasSeenStock, type KlondikePosition } from '../position.ts';
import { FULL_PRUNING } from '../solver/pruning.ts';
import { Setup } from '../solver/setup.ts';
import { imagine, type KlondikeView, unseenCards } from '../view.ts';
import type { Network } from './judge/network.ts';
import { BlindBoard } from './search/blind-board.ts';
import { Planner, type Worth } from './search/planner.ts';
import { playOn, TRIAL_PLANNING } from './search/race.ts';

const REVEALS = 2;
const GUESSES_BETWEEN_LOOKS = 12;
const MOST_GUESSES = 144;
/** Standard errors. The gap is looked at many times over, so two would too often be chance. */
const CONFIDENCE = 3;

export interface Comparison {
  readonly view: KlondikeView;
  /** Both lines end no later than where they show a card. */
  readonly better: readonly Move[];
  readonly played: readonly Move[];
  readonly leastCost: number;
}

/** The chance of winning that `played` gives away against `better`, if that is clearly `leastCost` or more. */
export function* clearCost(comparison: Comparison, network: Network): Generator<void, number | undefined> {
  const cost = yield* costOver(comparison, network, 'after-looking');
  const { rules, stock } = comparison.view;
  const looksFirst = rules.passes === 'unlimited' && stock.includes(null);
  if (cost === undefined || !looksFirst || rules.draw === 1) return cost;
  // Looking through the stock passes up cards that the rest of this pass could give. The truth lies in between.
  const withForesight = yield* costOver(comparison, network, 'at-once');
  return withForesight && Math.min(cost, withForesight);
}

/** Where passes are unlimited: whether play goes on from the next pass, or from here with the stock known. */
type Resumes = 'after-looking' | 'at-once';

/** Both lines meet the same guesses at the unseen cards, which cancels most of the luck. */
function* costOver(
  { view, better, played, leastCost }: Comparison,
  network: Network,
  resumes: Resumes,
): Generator<void, number | undefined> {
  const random = new Random(0);
  let cards = unseenCards(view);
  let [total, squares, homeGap] = [0, 0, 0];
  for (let guesses = 1; ; guesses++) {
    // Each shuffle is shifted through all the places, so that no card is shown more often than another.
    cards = (guesses - 1) % cards.length === 0 ? shuffled(cards, random) : [...cards.slice(1), cards[0]!];
    const guess = imagine(view, cards);
    const [one, other] = [better, played].map((line) =>
      worthOf(line.reduce(playLegal, guess), network, resumes),
    ) as [Worth, Worth];
    total += one.win - other.win;
    squares += (one.win - other.win) ** 2;
    homeGap += one.home - other.home;
    yield;
    if (guesses % GUESSES_BETWEEN_LOOKS !== 0) continue;

    const cost = total / guesses;
    const error = Math.sqrt(Math.max(0, squares / guesses - cost ** 2) / (guesses - 1));
    const isLast = guesses === MOST_GUESSES;
    const isClear = isLast
      ? cost >= Math.max(leastCost, CONFIDENCE * error)
      : cost - CONFIDENCE * error >= leastCost;
    // Vegas pays for cards home, and a move may rightly trade a win for them.
    if (isClear && guesses >= Math.min(cards.length, MOST_GUESSES)) {
      return view.rules.scoring === 'vegas' && homeGap <= 0 ? undefined : cost;
    }
    if (isLast || cost + 1.5 * error < leastCost) return undefined;
  }
}

/** Plays on blind for a few cards, and then takes the network's word. */
function worthOf(position: KlondikePosition, network: Network, resumes: Resumes): Worth {
  const setup = new Setup(position, FULL_PRUNING);
  const board = new BlindBoard(setup);
  const unseenStock = hasSeenStock(position) ? 0 : position.stock.length;
  board.loadSeen(setup.limitedPasses ? unseenStock : 0);
  if (!setup.limitedPasses && unseenStock > 0 && resumes === 'after-looking') board.cut = 0;
  board.settle();
  const planner = new Planner(setup, network);
  planner.search(board, TRIAL_PLANNING);
  const { bestPlan } = planner;
  return bestPlan === undefined || planner.hasWon ? planner.best : playOn(bestPlan, planner, board, REVEALS);
}
