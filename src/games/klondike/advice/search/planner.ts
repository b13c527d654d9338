import { countBits } from '../../../../solver/bits.ts';
import type { Setup } from '../../solver/setup.ts';
import { Successors, type SuccessorSink } from '../../solver/successors.ts';
import { Features } from '../judge/features.ts';
import type { Network } from '../../../../advice/network/network.ts';
import { BlindBoard, NOTHING } from './blind-board.ts';

/** Outside Vegas, cards home only break ties, mostly among games that look lost. */
const HOME_TIE_BREAK = 0.004;
/** With every card known, most boards look certain to win, and this keeps the search moving on. */
const ENDGAME_PULL = 0.02;

export interface PlanningEffort {
  /** The boards to expand once a plan has been found, and at most. */
  readonly expansions: number;
  readonly mostExpansions: number;
}

export const TRIAL_PLANNING: PlanningEffort = { expansions: 6, mostExpansions: 40 };

/** An outcome or an estimate of one. `value` is what the player plays for. */
export interface Worth {
  win: number;
  home: number;
  value: number;
}

export class PlanNode implements Worth {
  readonly board: BlindBoard;
  win = 0;
  home = 0;
  value = 0;
  priority = 0;
  parent: PlanNode | undefined = undefined;
  otherParent: PlanNode | undefined = undefined;
  /** From the parent, if the planner keeps them. */
  steps: readonly number[] | undefined = undefined;
  /** The ways to show a card at once from here, by `BlindBoard.revealBit`. */
  reveals = 0;

  constructor(setup: Setup) {
    this.board = new BlindBoard(setup);
  }
}

/** Finds the plans from a board: lines of known cards that end where a new card is shown, or in a certain win. */
export class Planner implements SuccessorSink {
  /** The ends of the plans. They are good until the next search. */
  readonly plans: PlanNode[] = [];
  bestPlan: PlanNode | undefined = undefined;
  readonly #setup: Setup;
  readonly #network: Network;
  readonly #playsForHome: boolean;
  readonly #features: Features;
  readonly #board: BlindBoard;
  readonly #next: BlindBoard;
  readonly #successors: Successors;
  readonly #pool: PlanNode[] = [];
  readonly #open: PlanNode[] = [];
  readonly #byKey = new Map<number, PlanNode>();
  readonly #deadEnd: Worth = { win: 0, home: 0, value: 0 };
  #used = 0;
  #expanding: PlanNode | undefined = undefined;
  #spoiled = 0;

  constructor(setup: Setup, network: Network, { keepsSteps = false } = {}) {
    this.#setup = setup;
    this.#network = network;
    this.#playsForHome = setup.position.rules.scoring === 'vegas';
    this.#features = new Features(setup);
    this.#board = new BlindBoard(setup);
    this.#next = new BlindBoard(setup);
    this.#next.trace = keepsSteps ? [] : undefined;
    this.#successors = new Successors(this.#board, this, this.#next);
  }

  /** What the best plan is worth or, with none, a game that ends here. */
  get best(): Worth {
    return this.bestPlan ?? this.#deadEnd;
  }

  get hasWon(): boolean {
    return this.bestPlan?.board.isAsGoodAsWon ?? false;
  }

  /** What a board is worth at a glance, with no move tried. */
  estimate(root: BlindBoard): Worth {
    this.#start(root);
    const [node] = this.#open;
    if (node === undefined) return this.best;
    this.#judge(node);
    return node;
  }

  search(root: BlindBoard, { expansions, mostExpansions }: PlanningEffort): void {
    this.#start(root);
    for (let done = 0; this.#open.length > 0 && !this.hasWon; done++) {
      if (done >= (this.plans.length > 0 ? expansions : mostExpansions)) return;
      this.#expand(this.#takeMostPromising());
    }
  }

  #start(root: BlindBoard): void {
    this.plans.length = this.#open.length = this.#used = 0;
    this.#byKey.clear();
    this.#expanding = undefined;
    this.bestPlan = undefined;
    this.#rate(this.#deadEnd, 0, 0);
    this.#add(root, 0, undefined);
  }

  #takeMostPromising(): PlanNode {
    const open = this.#open;
    let chosen = 0;
    for (let index = 1; index < open.length; index++) {
      if (open[index]!.priority > open[chosen]!.priority) chosen = index;
    }
    const node = open[chosen]!;
    open[chosen] = open.at(-1)!;
    open.pop();
    return node;
  }

  #expand(node: PlanNode): void {
    this.#expanding = node;
    this.#spoiled = (node.parent?.reveals ?? 0) | (node.otherParent?.reveals ?? 0);
    this.#board.copy(node.board);
    this.#successors.list(node.board.playablePlaces);
    if (node.board.unseenStock === 0) return;
    this.#next.copy(node.board);
    this.#next.turnUnseenStock();
    this.accept(this.#next);
  }

  accept(board: BlindBoard): void {
    const parent = this.#expanding!;
    const steps = board.trace;
    if (steps !== undefined) board.trace = [];
    if (board.revealBit !== 0 && this.#couldHaveLookedFirst(board, parent)) return;
    const key = keyOf(board);
    const known = this.#byKey.get(key);
    if (known === undefined || !isSame(known.board, board)) this.#add(board, key, steps);
    else if (known.parent !== parent) known.otherParent ??= parent;
  }

  /**
   * A card that could have been shown one move earlier should have been: that move can still follow, and by then
   * the player knows more. This does not hold where both take from the talon, since their order matters.
   */
  #couldHaveLookedFirst(board: BlindBoard, parent: PlanNode): boolean {
    if (board.orderedTalon !== parent.board.orderedTalon) return false;
    parent.reveals |= board.revealBit;
    const turnsPastATakenCard =
      board.stepCount === 0 && parent.board.talon !== (parent.parent ?? parent).board.talon;
    return (this.#spoiled & board.revealBit) !== 0 && !turnsPastATakenCard;
  }

  #add(board: BlindBoard, key: number, steps: readonly number[] | undefined): void {
    const node = (this.#pool[this.#used++] ??= new PlanNode(this.#setup));
    node.board.copy(board);
    node.parent = this.#expanding;
    node.otherParent = undefined;
    node.steps = steps;
    node.reveals = 0;
    this.#byKey.set(key, node);
    if (board.isAsGoodAsWon) {
      this.#rate(node, 1, 1);
      this.#addPlan(node);
      return;
    }
    const features = this.#features;
    features.read(board);
    const isPlan = board.awaits !== NOTHING;
    const { isAllKnown } = board;
    const leadsOn = isAllKnown ? features.mostHome === 52 : features.canReveal;
    if (!isPlan) {
      const home = (leadsOn ? board.cardsHome : features.mostHome) / 52;
      if (home > this.#deadEnd.home) this.#rate(this.#deadEnd, 0, home);
      if (!leadsOn) return;
    }
    // The root is expanded whatever it is worth.
    if (isPlan || node.parent !== undefined) this.#judge(node);
    node.priority = node.value - (isAllKnown ? ENDGAME_PULL * countBits(board.talon) : 0);
    if (isPlan) this.#addPlan(node);
    else this.#open.push(node);
  }

  /** The features must be the node's. */
  #judge(node: PlanNode): void {
    this.#network.evaluate(this.#features.rows, this.#features.head);
    this.#rate(node, this.#network.win, this.#network.progress);
  }

  #addPlan(node: PlanNode): void {
    if (this.plans.push(node) === 1 || node.value > this.best.value) this.bestPlan = node;
  }

  #rate(worth: Worth, win: number, home: number): void {
    worth.win = win;
    worth.home = home;
    worth.value = this.#playsForHome ? home : win + HOME_TIE_BREAK * home;
  }
}

/** Where passes are unlimited, the cut matters only in what it lets the player reach. */
function turningOf(board: BlindBoard): number {
  return board.placesInReach | (board.passesLeft << 24) | ((board.awaits + 1) << 26);
}

/** Small enough to be stored without boxing. */
function keyOf(board: BlindBoard): number {
  const mixed = Math.imul(board.firstKey, 0x9e37_79b1) ^ Math.imul(board.secondKey, 0x85eb_ca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2_ae35) ^ turningOf(board)) >> 2;
}

function isSame(one: BlindBoard, other: BlindBoard): boolean {
  return (
    one.firstKey === other.firstKey &&
    one.secondKey === other.secondKey &&
    turningOf(one) === turningOf(other)
  );
}
