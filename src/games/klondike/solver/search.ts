import { WHOLE_DECK } from '../../../cards/card.ts';
import { returnWords } from '../../../solver/spare-words.ts';
import { Visited } from '../../../solver/visited.ts';
import { Board } from './board.ts';
import { FIRST_KEY, Frontier, NO_NODE, OPTIONS, PARENT, SECOND_KEY } from './frontier.ts';
import { levelOf, Ordering } from './ordering.ts';
import { RelaxedGame } from './relaxed.ts';
import type { Setup } from './setup.ts';
import { Successors, type SuccessorSink } from './successors.ts';
import { turnedUp, withinPass } from './talon.ts';
import { Tracer } from './tracer.ts';

const PLACES = 0xff_ffff;

/** An exhaustive search of one game for a win or, failing that and if asked, for the most cards home. */
export class Search implements SuccessorSink {
  /** States that have been taken up, whether or not the relaxed game then refuted them. */
  states = 0;
  mostHome = -1;
  readonly #setup: Setup;
  readonly #seeksMostHome: boolean;
  readonly #board: Board;
  readonly #successors: Successors;
  readonly #relaxed: RelaxedGame;
  readonly #visited: Visited;
  readonly #frontier = new Frontier();
  readonly #ordering = new Ordering();
  #expanding = NO_NODE;
  #best = NO_NODE;

  constructor(setup: Setup, seeksMostHome = false) {
    this.#setup = setup;
    this.#seeksMostHome = seeksMostHome;
    this.#board = new Board(setup);
    this.#successors = new Successors(this.#board, this);
    this.#relaxed = new RelaxedGame(setup);
    const cursorWords = setup.pruning.talonDominance ? setup.passesLeft + 1 : 3;
    this.#visited = new Visited(setup.orderedPlaces === 0 ? 0 : cursorWords);
    this.#board.loadStart();
    this.#board.settle();
    this.accept(this.#board);
  }

  get isWon(): boolean {
    return this.mostHome === WHOLE_DECK;
  }

  get isOver(): boolean {
    return this.isWon || this.#frontier.waiting === 0;
  }

  /** The most memory it may hold during the next call of `advance`: a growing table is there twice over. */
  get bytesNeeded(): number {
    return this.#frontier.bytes + this.#visited.bytes * (this.#visited.isCrowded ? 3 : 1);
  }

  /** Gives up its tables for the next search. Nothing may be asked of it after this. */
  release(): void {
    returnWords(this.#visited.words);
    this.#frontier.release();
    this.#ordering.release();
  }

  /** Takes up to `budget` more states, stopping short where the table needs to grow. */
  *advance(budget: number): Generator<void, void> {
    if (this.#visited.isCrowded) yield* this.#visited.grow();
    this.#expandUntil(this.states + budget);
  }

  #expandUntil(states: number): void {
    const frontier = this.#frontier;
    const board = this.#board;
    const { relaxation } = this.#setup.pruning;
    while (this.states < states && !this.isOver && !this.#visited.isCrowded) {
      const node = frontier.take();
      this.states++;
      this.#load(node);
      const worthwhile = this.#seeksMostHome ? this.mostHome + 1 : WHOLE_DECK;
      if (relaxation && this.#relaxed.mostHome(board) < worthwhile) continue;
      frontier.advance();
      this.#expanding = node;
      this.#successors.list(frontier.read(node, OPTIONS) & PLACES);
    }
  }

  #load(node: number): void {
    const frontier = this.#frontier;
    this.#board.load(
      frontier.read(node, FIRST_KEY),
      frontier.read(node, SECOND_KEY),
      frontier.read(node, OPTIONS) >> 24,
    );
  }

  accept(board: Board): void {
    const visited = this.#visited;
    if (visited.isFull) Array.from(visited.grow());
    const { firstKey, secondKey } = board;
    const notes = visited.find(firstKey, secondKey);
    const places = this.#setup.orderedPlaces === 0 ? 0 : this.#newPlaces(board, notes);
    if (places === 0 && !visited.isNew) return;
    const options = places | (board.cursor << 24);
    const node = this.#frontier.add(
      firstKey,
      secondKey,
      options,
      this.#expanding,
      levelOf(board),
      this.#ordering.priorityOf(board),
    );
    const { cardsHome } = board;
    if (cardsHome > this.mostHome) {
      this.mostHome = cardsHome;
      this.#best = node;
    }
  }

  /**
   * Talon dominance: the cursor matters only in which talon card can be taken next, and with how many passes left,
   * for taking it sets the cursor anew. More passes are never worse. So a state notes, for each number of passes,
   * the cards it has been offered with at least so many, and a visit that brings no new card is dropped: any line
   * from it is open to an earlier visit.
   */
  #newPlaces(board: Board, notes: number): number {
    const { words } = this.#visited;
    const { draw, limitedPasses, pruning } = this.#setup;
    const { orderedTalon, passesLeft, cut } = board;
    const nextPass = turnedUp(orderedTalon, draw);
    const thisPass = withinPass(orderedTalon, cut, draw) | (limitedPasses ? 0 : nextPass);
    const offered = passesLeft > 0 ? thisPass | nextPass : thisPass;
    if (!pruning.talonDominance) {
      const isNewCursor = !(words[notes + passesLeft]! & (1 << cut));
      words[notes + passesLeft]! |= 1 << cut;
      return isNewCursor ? offered : 0;
    }
    let fresh = thisPass & ~words[notes + passesLeft]!;
    if (passesLeft > 0) fresh |= offered & ~words[notes + passesLeft - 1]!;
    words[notes + passesLeft]! |= thisPass;
    for (let fewer = 0; fewer < passesLeft; fewer++) words[notes + fewer]! |= offered;
    return fresh;
  }

  /** The steps to the state with the most cards home. Nodes keep no moves, so each link is found again. */
  bestLine(): number[] {
    const frontier = this.#frontier;
    const way: number[] = [];
    for (let node = this.#best; node !== NO_NODE; node = frontier.read(node, PARENT)) way.push(node);
    const tracer = new Tracer(this.#setup);
    for (let index = way.length - 1; index > 0; index--) {
      const child = way[index - 1]!;
      tracer.goTo(
        frontier.read(way[index]!, OPTIONS) & PLACES,
        frontier.read(child, FIRST_KEY),
        frontier.read(child, SECOND_KEY),
        frontier.read(child, OPTIONS) >> 24,
      );
    }
    return tracer.steps;
  }
}
