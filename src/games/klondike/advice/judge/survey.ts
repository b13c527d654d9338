import { bitIndex, countBits, lowestBit } from '../../../../solver/bits.ts';
import { ALL_CARDS, BLACK, KINGS, nextHome, RED, twins } from '../../solver/bits.ts';
import { BASE, HOME, TALON } from '../../solver/board.ts';
import { RelaxedGame } from '../../solver/relaxed.ts';
import type { Setup } from '../../solver/setup.ts';
import { BlindBoard, STOCK } from '../search/blind-board.ts';
import { TurningGame } from './turning-game.ts';

/** A longer ladder of talon cards down to a base is seldom built. */
const MOST_RUNGS = 4;

/** The cards of the other colour that these can lie on. */
function hostsOf(cards: number): number {
  return ((cards | twins(cards)) << 1) & ALL_CARDS;
}

/** What there is to know of a board short of a search. Its three games are played as far as they go without turning a card. */
export class Survey {
  /** The relaxed game: no real line does better. */
  readonly outlook: RelaxedGame;
  /** One takes every talon card that fits, the other only those that lead to a base or go home. */
  readonly greedy: TurningGame;
  readonly thrifty: TurningGame;
  mostHome = 0;
  faceDown = 0;
  // Sets of cards, by colour.
  readonly unseen = new Int32Array(2);
  readonly inReach = new Int32Array(2);
  readonly vacancies = new Int32Array(2);
  readonly fitsNow = new Int32Array(2);
  /** What would take a base that the outlook leaves: at once, and with talon cards in between. */
  readonly hosts = new Int32Array(2);
  readonly needed = new Int32Array(2);
  readonly #setup: Setup;
  readonly #buried: BlindBoard;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#buried = new BlindBoard(setup);
    this.outlook = new RelaxedGame(setup, false);
    this.greedy = new TurningGame(setup);
    this.thrifty = new TurningGame(setup);
  }

  read(board: BlindBoard): void {
    const { outlook, hosts, needed } = this;
    const { sets } = board;
    const seen = this.#asOutlookSeesIt(board);
    this.mostHome = outlook.mostHome(seen);
    this.#sortCards(board);
    if (this.#setup.orderedPlaces !== 0) {
      this.#findLadders(sets[BASE + BLACK]!, sets[BASE + RED]!, sets[TALON + BLACK]!, sets[TALON + RED]!);
      this.thrifty.play(seen, needed[BLACK]!, needed[RED]!);
      this.greedy.play(seen, ALL_CARDS, ALL_CARDS);
    }
    const [black, red] = [outlook.basesLeft(BLACK), outlook.basesLeft(RED)];
    this.#findLadders(black, red, outlook.offered(BLACK), outlook.offered(RED));
    hosts[BLACK] = hostsOf(red);
    hosts[RED] = hostsOf(black);
  }

  /** A turn buries the waste, and in the last pass nothing known will dig it up again. */
  #asOutlookSeesIt(board: BlindBoard): BlindBoard {
    if (board.awaits !== STOCK || board.passesLeft > 0) return board;
    this.#buried.copy(board);
    this.#buried.talon = 0;
    return this.#buried;
  }

  #sortCards(board: BlindBoard): void {
    const { sets } = board;
    const { freeCards, talonCards } = this.#setup;
    const kingsFit = board.emptyColumns > 0 ? KINGS : 0;
    this.faceDown = -board.unseenStock;
    for (let colour = BLACK; colour <= RED; colour++) {
      const home = sets[HOME + colour]!;
      const otherVacancies = (this.vacancies[colour ^ 1] = board.vacancies(colour ^ 1));
      this.unseen[colour] = board.unseen(colour);
      this.faceDown += countBits(this.unseen[colour]!);
      this.inReach[colour] = sets[TALON + colour]! & freeCards[colour]!;
      this.fitsNow[colour] = ((otherVacancies >> 1) & ALL_CARDS) | kingsFit | nextHome(home);
    }
    for (let rest = board.placesInReach; rest !== 0; rest &= rest - 1) {
      const card = talonCards[bitIndex(lowestBit(rest))]!;
      this.inReach[card >> 5]! |= 1 << card;
    }
  }

  #findLadders(blackBases: number, redBases: number, blackRungs: number, redRungs: number): void {
    let black = 0;
    let red = 0;
    for (let rungs = 0; rungs < MOST_RUNGS; rungs++) {
      black = hostsOf(redBases | (red & redRungs));
      red = hostsOf(blackBases | (black & blackRungs));
    }
    this.needed[BLACK] = black;
    this.needed[RED] = red;
  }
}
