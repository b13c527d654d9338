import { bitIndex, countBits, lowestBit } from '../../../solver/bits.ts';
import { ALL_CARDS, BLACK, KINGS, nextHome, outnumbering, RED, twins } from './bits.ts';
import { BASE, Board, HOME, TALON, UP } from './board.ts';

export interface SuccessorSink {
  /** The rest are the arguments of `Board.play` that led there. */
  accept(successor: Board, card: number, goesHome: boolean, black: number, red: number): void;
}

/**
 * Lists the states that follow from a board.
 *
 * Lazy support: a card that comes down from a foundation, or from a free talon, can be put off until the very move
 * that needs its vacancy, or until a card under it on the foundation must come down. Until then it only takes up
 * a host. So these are not moves of their own: each other move is tried with every least set of such cards that
 * supports it. A support has higher ranks than what it carries, so it can be laid from the top rank down.
 */
export class Successors {
  readonly next: Board;
  /** A sink that has what it wants may set this, to be spared the rest of the list. */
  isDone = false;
  readonly #board: Board;
  readonly #sink: SuccessorSink;
  // By colour: the cards that may serve as support, and the table as the move in hand would load it.
  readonly #spare = new Int32Array(2);
  readonly #hosts = new Int32Array(2);
  readonly #guests = new Int32Array(2);
  readonly #playable = new Int32Array(2);
  #card = 0;
  #goesHome = false;
  #clearedColumns = 0;

  /** Each successor is built in `next`, so the sink must copy what it keeps. */
  constructor(board: Board, sink: SuccessorSink, next = new Board(board.setup)) {
    this.#board = board;
    this.#sink = sink;
    this.next = next;
  }

  /** `places` are the talon cards to try. Only the given black and red cards are moved, but for their support. */
  list(places: number, black = ALL_CARDS, red = ALL_CARDS): void {
    this.isDone = false;
    const board = this.#board;
    const { sets, setup } = board;
    const { lazySupport } = setup.pruning;
    this.#clearedColumns = board.clearedColumns;
    this.#findPlayable(places);
    for (let colour = BLACK; colour <= RED; colour++) {
      this.#hosts[colour] = sets[UP + colour]!;
      this.#guests[colour] = board.guests(colour);
      const spare =
        (setup.takeBack ? sets[HOME + colour]! : 0) | (sets[TALON + colour]! & setup.freeCards[colour]!);
      this.#spare[colour] = lazySupport ? spare : 0;
    }

    for (let colour = BLACK; colour <= RED; colour++) {
      const allowed = colour === BLACK ? black : red;
      if (allowed === 0) continue;
      const home = sets[HOME + colour]!;
      const playable = this.#playable[colour]!;
      const waiting = this.#lazyRisers(colour);
      const next = nextHome(home | waiting);
      const straightHome = next & (playable | (sets[UP + colour]! & board.vacancies(colour)));
      const uncoverable = next & sets[UP + colour]! & twins(this.#spare[colour]!);
      this.#tryEach(colour, (straightHome | uncoverable) & allowed, true);

      let movers = sets[BASE + colour]! | (playable & ~this.#spare[colour]!);
      if (setup.takeBack && !lazySupport) movers |= home & ~(home >> 1);
      // A card that can go home need not go to a column if it is safe there, or can be fetched down again.
      if (setup.takeBack && setup.pruning.eagerHome && lazySupport)
        movers &= ~(straightHome & nextHome(home));
      else if (setup.pruning.safeCards) movers &= ~(straightHome & nextHome(home) & board.safeRanks(colour));
      const otherSpare = this.#spare[colour ^ 1]!;
      movers &= (((board.vacancies(colour ^ 1) | otherSpare | twins(otherSpare)) >> 1) | KINGS) & allowed;
      const emptying = this.#lastBases(colour, movers & sets[BASE + colour]!);
      if (emptying !== 0 && !this.#wantsEmptyColumn()) movers ^= emptying;
      this.#tryEach(colour, movers, false);
    }
  }

  /**
   * Lazy rising: a free talon card is worth no more on its foundation than where it is, so it can wait until a
   * card from elsewhere is to follow it there. Those that nothing follows go home as safe cards in the end.
   */
  #lazyRisers(colour: number): number {
    const { sets, setup } = this.#board;
    const { lazyRising, safeCards } = setup.pruning;
    return lazyRising && safeCards ? sets[TALON + colour]! & setup.freeCards[colour]! : 0;
  }

  #findPlayable(places: number): void {
    const { sets, setup } = this.#board;
    const playable = this.#playable;
    playable[BLACK] = sets[TALON + BLACK]! & setup.freeCards[BLACK]!;
    playable[RED] = sets[TALON + RED]! & setup.freeCards[RED]!;
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      const card = setup.talonCards[bitIndex(lowestBit(rest))]!;
      playable[card >> 5]! |= 1 << card;
    }
  }

  /**
   * Lazy emptying: moving the last base of a column onto a host turns nothing and takes up the host, so it can be
   * put off while there are empty columns for every king that may come as support, its own support included, and
   * for one more king that moves.
   */
  #wantsEmptyColumn(): boolean {
    const { sets, setup } = this.#board;
    if (!setup.pruning.lazyEmptying) return true;
    let supportingKings = 0;
    let movingKings = 0;
    for (let colour = BLACK; colour <= RED; colour++) {
      supportingKings += countBits(this.#spare[colour]! & KINGS);
      const offTable = sets[TALON + colour]! | (setup.takeBack ? sets[HOME + colour]! : 0);
      movingKings |= (sets[BASE + colour]! | offTable) & ~this.#spare[colour]! & KINGS;
    }
    return this.#board.emptyColumns < supportingKings + (movingKings === 0 ? 0 : 1);
  }

  #lastBases(colour: number, bases: number): number {
    const { depths, setup } = this.#board;
    let last = 0;
    for (let rest = bases; rest !== 0; rest &= rest - 1) {
      const column = setup.placeOf[colour * 32 + bitIndex(lowestBit(rest))]!;
      if (((depths >> (3 * column)) & 7) === 1) last |= lowestBit(rest);
    }
    return last;
  }

  #tryEach(colour: number, cards: number, goesHome: boolean): void {
    const hosts = this.#hosts[colour]!;
    const guests = this.#guests[colour]!;
    this.#goesHome = goesHome;
    for (let rest = cards; rest !== 0 && !this.isDone; rest &= rest - 1) {
      const bit = lowestBit(rest);
      this.#card = colour * 32 + bitIndex(bit);
      // A card on its way home can host nothing, but it holds its own place until the support is laid.
      if (goesHome) this.#hosts[colour] = hosts & ~bit;
      else this.#guests[colour] = guests | bit;
      this.#support(0, 0);
    }
    this.#hosts[colour] = hosts;
    this.#guests[colour] = guests;
  }

  /** Adds spare cards to the given support, in every way, until each guest has a host. */
  #support(black: number, red: number): void {
    const blackGuests = this.#guests[BLACK]! | black;
    const redGuests = this.#guests[RED]! | red;
    const kings = ((blackGuests & KINGS) >> 1) | (redGuests & KINGS);
    if (kings !== 0 && countBits(kings) > this.#clearedColumns) return;
    const blackLack = outnumbering((redGuests << 1) & ALL_CARDS, this.#hosts[BLACK]! | black);
    const redLack = outnumbering((blackGuests << 1) & ALL_CARDS, this.#hosts[RED]! | red);
    if ((blackLack | redLack) === 0) {
      this.#emit(black, red);
      return;
    }
    const rank = lowestBit(blackLack | redLack);
    const colour = blackLack & rank ? BLACK : RED;
    const home = this.#board.sets[HOME + colour]!;
    const choices = (rank | (rank << 16)) & this.#spare[colour]! & ~(colour === BLACK ? black : red);
    for (let rest = choices; rest !== 0 && !this.isDone; rest &= rest - 1) {
      const bit = lowestBit(rest);
      // A card leaves a foundation only after all that lie on it there.
      const added = home & bit ? home & -bit & (bit > 0xffff ? -1 : 0xffff) : bit;
      if (colour === BLACK) this.#support(black | added, red);
      else this.#support(black, red | added);
    }
  }

  #emit(black: number, red: number): void {
    const { next } = this;
    next.copy(this.#board);
    next.play(this.#card, this.#goesHome, black, red);
    this.#sink.accept(next, this.#card, this.#goesHome, black, red);
  }
}
