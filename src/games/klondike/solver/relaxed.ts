import { bitIndex, countBits, lowestBit } from '../../../solver/bits.ts';
import { ALL_CARDS, BLACK, KINGS, nextHome, RED, vacancies } from './bits.ts';
import { BASE, type Board, HOME, TALON, UP } from './board.ts';
import { DEPTHS, type Setup } from './setup.ts';
import { cutAfterTurn, turnedUp, wasteTop, withinPass } from './talon.ts';

/**
 * Plays an easier game, in which no move has a price: a card that goes home also stays on the table, and a card
 * that is laid on a host neither covers it nor keeps its twin off it. Only the guests that are on the table
 * already keep their hosts, until they can go home. Nothing is ever lost by a move there, so making them all finds
 * its best result; and every real line is a line of it too, so no real line brings more cards home.
 */
export class RelaxedGame {
  readonly #setup: Setup;
  readonly #turnsCards: boolean;
  #upBlack = 0;
  #upRed = 0;
  #homeBlack = 0;
  #homeRed = 0;
  #baseBlack = 0;
  #baseRed = 0;
  #guestsBlack = 0;
  #guestsRed = 0;
  /** Talon cards that can be had, and foundation cards that may be taken back. */
  #offeredBlack = 0;
  #offeredRed = 0;
  #fetchableBlack = 0;
  #fetchableRed = 0;
  /** The cards that the table or a foundation would take, once no move is left. */
  #wantedBlack = 0;
  #wantedRed = 0;
  #depths = 0;
  #emptyColumns = 0;

  /** Without `turnsCards`, a base that leaves shows nothing, as for a player who cannot see under it. */
  constructor(setup: Setup, turnsCards = true) {
    this.#setup = setup;
    this.#turnsCards = turnsCards;
  }

  // What the last game came to, by colour.
  home(colour: number): number {
    return colour === BLACK ? this.#homeBlack : this.#homeRed;
  }

  basesLeft(colour: number): number {
    return colour === BLACK ? this.#baseBlack : this.#baseRed;
  }

  offered(colour: number): number {
    return colour === BLACK ? this.#offeredBlack : this.#offeredRed;
  }

  wanted(colour: number): number {
    return colour === BLACK ? this.#wantedBlack : this.#wantedRed;
  }

  /** An upper bound on the cards that can ever be home from this board. */
  mostHome(board: Board): number {
    const setup = this.#setup;
    this.load(board);
    if (setup.limitedPasses && (setup.draw === 1 || board.passesLeft === 0)) this.#playThroughPasses(board);
    else if (board.orderedTalon !== 0) this.#playWithRegrouping(board);
    else this.playOn(true);
    return countBits(this.#homeBlack) + countBits(this.#homeRed);
  }

  protected load(board: Board): void {
    const { sets } = board;
    const { takeBack, freeCards } = this.#setup;
    this.#upBlack = sets[UP + BLACK]!;
    this.#upRed = sets[UP + RED]!;
    this.#homeBlack = sets[HOME + BLACK]!;
    this.#homeRed = sets[HOME + RED]!;
    this.#baseBlack = sets[BASE + BLACK]!;
    this.#baseRed = sets[BASE + RED]!;
    this.#guestsBlack = board.guests(BLACK);
    this.#guestsRed = board.guests(RED);
    this.#offeredBlack = sets[TALON + BLACK]! & freeCards[BLACK]!;
    this.#offeredRed = sets[TALON + RED]! & freeCards[RED]!;
    this.#fetchableBlack = takeBack ? this.#homeBlack : 0;
    this.#fetchableRed = takeBack ? this.#homeRed : 0;
    this.#depths = board.depths;
    this.#emptyColumns = board.emptyColumns;
  }

  /** Where taking a card regroups nothing, it is best to take each one that fits and turn only when none does. */
  #playThroughPasses(board: Board): void {
    let { orderedTalon: talon, cut, passesLeft } = board;
    this.playOn(talon === 0);
    while (talon !== 0) {
      const top = wasteTop(talon, cut);
      if (top !== 0 && this.#isWanted(top)) {
        talon ^= top;
        this.offer(top);
        this.playOn(talon === 0);
      } else if (talon >> cut !== 0) cut = cutAfterTurn(talon, cut, this.#setup.draw);
      else if (passesLeft-- > 0) cut = 0;
      else return;
    }
  }

  /**
   * In draw 3, a card can come up when the one after it is taken, or when those taken before it change the
   * grouping. Two cards that may be taken or left give every grouping to all that lie after them.
   */
  #playWithRegrouping(board: Board): void {
    const talon = board.orderedTalon;
    let reachable = withinPass(talon, board.cut, 3) | turnedUp(talon, 3);
    for (let offered = 0; offered !== reachable;) {
      this.offer(reachable ^ offered);
      offered = reachable;
      this.playOn(offered === talon);
      if (offered === talon) return;
      const first = this.#firstTaken(offered);
      if (first === 0) return;
      const second = this.#firstTaken(offered & -first & ~first);
      reachable |=
        wasteTop(talon, bitIndex(first)) | turnedUp(talon ^ first, 3) | turnedUp(talon & -first & ~first, 3);
      if (second !== 0) reachable |= wasteTop(talon, bitIndex(second)) | (talon & -second);
    }
  }

  #isWanted(place: number): boolean {
    const card = this.#setup.talonCards[bitIndex(place)]!;
    return ((card < 32 ? this.#wantedBlack : this.#wantedRed) & (1 << card)) !== 0;
  }

  #firstTaken(places: number): number {
    let rest = places;
    while (rest !== 0 && !this.#isWanted(lowestBit(rest))) rest &= rest - 1;
    return lowestBit(rest);
  }

  protected offer(places: number): void {
    const { talonCards } = this.#setup;
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      const card = talonCards[bitIndex(lowestBit(rest))]!;
      if (card < 32) this.#offeredBlack |= 1 << card;
      else this.#offeredRed |= 1 << card;
    }
  }

  /** Makes moves until none is left. With the whole talon on offer, clearing the columns wins. */
  protected playOn(isAllOffered: boolean): void {
    for (;;) {
      if (isAllOffered && this.#depths === 0 && this.#turnsCards) {
        this.#homeBlack = this.#homeRed = ALL_CARDS;
        return;
      }
      const upBlack = this.#upBlack;
      const upRed = this.#upRed;
      const homeBlack = this.#homeBlack;
      const homeRed = this.#homeRed;
      const vacantBlack = vacancies(upBlack, this.#guestsRed & ~homeRed);
      const vacantRed = vacancies(upRed, this.#guestsBlack & ~homeBlack);
      const kingsFit = this.#emptyColumns > 0 || (homeBlack | homeRed) & KINGS ? KINGS : 0;
      const fitsBlack = ((vacantRed >> 1) & ALL_CARDS) | kingsFit;
      const fitsRed = ((vacantBlack >> 1) & ALL_CARDS) | kingsFit;
      const risesBlack = nextHome(homeBlack) & (this.#offeredBlack | (upBlack & vacantBlack));
      const risesRed = nextHome(homeRed) & (this.#offeredRed | (upRed & vacantRed));
      const stillHomeBlack = this.#fetchableBlack & ~upBlack;
      const stillHomeRed = this.#fetchableRed & ~upRed;
      const landsBlack =
        fitsBlack & ~upBlack & (this.#offeredBlack | (stillHomeBlack & ~(stillHomeBlack >> 1)));
      const landsRed = fitsRed & ~upRed & (this.#offeredRed | (stillHomeRed & ~(stillHomeRed >> 1)));
      const leavesBlack = this.#baseBlack & (fitsBlack | risesBlack);
      const leavesRed = this.#baseRed & (fitsRed | risesRed);
      if ((risesBlack | risesRed | landsBlack | landsRed | leavesBlack | leavesRed) === 0) {
        this.#wantedBlack = fitsBlack | homeBlack | nextHome(homeBlack);
        this.#wantedRed = fitsRed | homeRed | nextHome(homeRed);
        return;
      }
      this.#homeBlack = homeBlack | risesBlack;
      this.#homeRed = homeRed | risesRed;
      this.#upBlack = upBlack | landsBlack;
      this.#upRed = upRed | landsRed;
      this.#baseBlack ^= leavesBlack;
      this.#baseRed ^= leavesRed;
      for (let rest = leavesBlack; rest !== 0; rest &= rest - 1)
        this.#turnCardUnder(bitIndex(lowestBit(rest)));
      for (let rest = leavesRed; rest !== 0; rest &= rest - 1)
        this.#turnCardUnder(32 + bitIndex(lowestBit(rest)));
    }
  }

  #turnCardUnder(base: number): void {
    const { bases, placeOf, depthAfter } = this.#setup;
    const column = placeOf[base]!;
    const depth = (this.#depths >> (3 * column)) & 7;
    const newDepth = depthAfter[column * DEPTHS + depth]!;
    this.#depths -= (depth - newDepth) << (3 * column);
    if (depth === 1) {
      this.#emptyColumns++;
      return;
    }
    if (!this.#turnsCards) return;
    const turned = bases[column * DEPTHS + depth - 1]!;
    const bit = 1 << turned;
    if (turned < 32) {
      this.#upBlack |= bit;
      if (newDepth > 0) this.#baseBlack |= bit;
    } else {
      this.#upRed |= bit;
      if (newDepth > 0) this.#baseRed |= bit;
    }
  }
}
