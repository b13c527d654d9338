import { Random } from '../../../cards/random.ts';
import { numberedDeck, randomDealNumber } from '../../../cards/shuffle.ts';
import type { Grade } from '../../../engine/grades.ts';
import { budgetOf } from '../../../solver/options.ts';
import { deal, isWon, type KlondikePosition } from '../position.ts';
import type { KlondikeRules } from '../rules.ts';
import { decide } from '../solver/decide.ts';
import { FULL_PRUNING } from '../solver/pruning.ts';
import { Setup } from '../solver/setup.ts';
import type { Network } from '../../../advice/network/network.ts';
import { ALL_ADVICE, GREEDY, playPlainly } from './plain-player.ts';
import { BlindBoard } from './search/blind-board.ts';
import { Planner } from './search/planner.ts';

/** A deal that takes more is passed over, since the next one costs far less. */
const PROOF = budgetOf(5000);
const CASUAL_PLAYERS = [GREEDY, ALL_ADVICE, GREEDY];
const SKILLED_GAMES = 4;
const SKILLED_PLANNING = { expansions: 10, mostExpansions: 60 };
/** A skilled player takes any plan that looks nearly as good as the best, so that its games differ. */
const WHIM = 0.04;

/** Tries random deals until one has the grade, and gives its number. */
export function* findGradedDeal(
  rules: KlondikeRules,
  grade: Grade,
  network: Network,
): Generator<unknown, number> {
  for (;;) {
    const number = randomDealNumber();
    if (yield* hasGrade(deal(numberedDeck(number), rules), grade, network)) return number;
    yield;
  }
}

/**
 * A proven deal is easy if casual play always wins it. If casual play never does, it is medium when skilled play
 * mostly wins, and hard when that never does either. Deals that fall between the grades have none.
 */
export function* hasGrade(
  first: KlondikePosition,
  grade: Grade,
  network: Network,
): Generator<unknown, boolean> {
  if ((yield* decide(first, PROOF)).verdict !== 'winnable') return false;
  const casualRandom = new Random(0);
  for (const player of CASUAL_PLAYERS) {
    if (isWon(playPlainly(first, player, casualRandom)) !== (grade === 'easy')) return false;
    yield;
  }
  if (grade === 'easy') return true;
  const random = new Random(0);
  let surprises = 0;
  for (let game = 0; game < SKILLED_GAMES; game++) {
    if (winsWithSkill(first, network, random) !== (grade === 'medium')) surprises++;
    if (surprises > (grade === 'medium' ? 1 : 0)) return false;
    yield;
  }
  return true;
}

/** The network alone, without the race: a few points weaker than the hints, and twenty times as fast. */
export function winsWithSkill(first: KlondikePosition, network: Network, random: Random): boolean {
  const setup = new Setup(first, FULL_PRUNING);
  const planner = new Planner(setup, network);
  const board = new BlindBoard(setup);
  board.loadSeen(setup.limitedPasses ? first.stock.length : 0);
  board.settle();
  for (;;) {
    planner.search(board, SKILLED_PLANNING);
    if (planner.bestPlan === undefined || planner.hasWon) return planner.hasWon;
    const least = planner.best.win * (1 - WHIM);
    const good = planner.plans.filter(({ win }) => win >= least);
    board.copy(good[random.below(good.length)]!.board);
    board.reveal();
  }
}
