import { bitIndex, countBits, lowestBit } from '../../../solver/bits.ts';
import { ACES, ALL_CARDS, BLACK, KINGS, nextHome, packCard, RED, twins, vacancies } from './bits.ts';
import { DEPTHS, type Setup } from './setup.ts';
import { turnedUp, wasteTop, withinPass } from './talon.ts';

// Offsets of the card sets in `Board.sets`. Add a colour to get its word.
export const UP = 0;
export const BASE = 2;
export const HOME = 4;
export const TALON = 6;
/** A step of a solution is a packed card, with this bit if it goes home rather than to a column. */
export const GOES_HOME = 64;

export class Board {
  readonly setup: Setup;
  readonly sets = new Int32Array(8);
  /** Three bits for each column. */
  depths = 0;
  talon = 0;
  cut = 0;
  passesLeft = 0;
  /** Collects the steps that are made, while a solution is being written out. */
  trace: number[] | undefined = undefined;

  constructor(setup: Setup) {
    this.setup = setup;
  }

  loadStart(): void {
    const { position, talonCards, passesLeft } = this.setup;
    const { C, S, D, H } = position.foundations;
    let depths = 0;
    position.columns.forEach(({ faceDown, faceUp: [base] }, column) => {
      const isGuest = base === undefined || (faceDown.length === 0 && (1 << packCard(base)) & KINGS);
      if (!isGuest) depths |= (faceDown.length + 1) << (3 * column);
    });
    const talon = (1 << talonCards.length) - 1;
    this.load(
      talon | (C << 24) | (S << 28),
      depths | (D << 21) | (H << 25),
      position.waste.length | (passesLeft << 5),
    );
  }

  /** The two key words hold the whole state but for the cursor, so equal keys mean equal states. */
  get firstKey(): number {
    const home = this.sets[HOME + BLACK]!;
    return this.talon | ((32 - Math.clz32(home & 0xffff)) << 24) | ((32 - Math.clz32(home >> 16)) << 28);
  }

  get secondKey(): number {
    const home = this.sets[HOME + RED]!;
    return this.depths | ((32 - Math.clz32(home & 0xffff)) << 21) | ((32 - Math.clz32(home >> 16)) << 25);
  }

  /** How far the turning has come. */
  get cursor(): number {
    return this.cut | (this.passesLeft << 5);
  }

  load(firstKey: number, secondKey: number, cursor: number): void {
    const { sets } = this;
    const { bases, talonCards } = this.setup;
    this.talon = firstKey & 0xff_ffff;
    this.depths = secondKey & 0x1f_ffff;
    this.cut = cursor & 31;
    this.passesLeft = cursor >> 5;
    sets[HOME + BLACK] = ((1 << ((firstKey >> 24) & 15)) - 1) | (((1 << (firstKey >>> 28)) - 1) << 16);
    sets[HOME + RED] = ((1 << ((secondKey >> 21) & 15)) - 1) | (((1 << (secondKey >> 25)) - 1) << 16);
    sets[BASE + BLACK] = sets[BASE + RED] = sets[TALON + BLACK] = sets[TALON + RED] = 0;
    for (let rest = this.talon; rest !== 0; rest &= rest - 1) {
      const card = talonCards[bitIndex(lowestBit(rest))]!;
      sets[TALON + (card >> 5)]! |= 1 << card;
    }
    sets[UP + BLACK] = ALL_CARDS & ~sets[HOME + BLACK]! & ~sets[TALON + BLACK]!;
    sets[UP + RED] = ALL_CARDS & ~sets[HOME + RED]! & ~sets[TALON + RED]!;
    for (let column = 0; column < 7; column++) {
      const depth = (this.depths >> (3 * column)) & 7;
      if (depth === 0) continue;
      const base = bases[column * DEPTHS + depth]!;
      sets[BASE + (base >> 5)]! |= 1 << base;
      for (let below = 1; below < depth; below++) {
        const card = bases[column * DEPTHS + below]!;
        sets[UP + (card >> 5)]! &= ~(1 << card);
      }
    }
  }

  copy(other: Board): void {
    const { sets } = this;
    const source = other.sets;
    for (let word = 0; word < 8; word++) sets[word] = source[word]!;
    this.depths = other.depths;
    this.talon = other.talon;
    this.cut = other.cut;
    this.passesLeft = other.passesLeft;
  }

  get cardsHome(): number {
    return countBits(this.sets[HOME + BLACK]!) + countBits(this.sets[HOME + RED]!);
  }

  get orderedTalon(): number {
    return this.talon & this.setup.orderedPlaces;
  }

  get emptyColumns(): number {
    return this.clearedColumns - countBits(((this.guests(BLACK) & KINGS) >> 1) | (this.guests(RED) & KINGS));
  }

  /** Columns with no base. The kings that are guests stand on them. */
  get clearedColumns(): number {
    return 7 - countBits(this.sets[BASE + BLACK]!) - countBits(this.sets[BASE + RED]!);
  }

  guests(colour: number): number {
    return this.sets[UP + colour]! & ~this.sets[BASE + colour]!;
  }

  vacancies(colour: number): number {
    return vacancies(this.sets[UP + colour]!, this.guests(colour ^ 1));
  }

  /** The ranks that are safe to send home, by the rule that `games/klondike/safe.ts` argues. */
  safeRanks(colour: number): number {
    const other = this.sets[HOME + (colour ^ 1)]!;
    const bothHome = other & twins(other);
    const safe = ((bothHome << 2) | (3 * ACES)) & ((twins(this.sets[HOME + colour]!) << 3) | (7 * ACES));
    return this.setup.takeBack ? safe : safe | (bothHome << 1);
  }

  /** Moves a card from wherever it is, without checking. */
  move(card: number, goesHome: boolean): void {
    const { sets } = this;
    const colour = card >> 5;
    const bit = 1 << card;
    if (sets[BASE + colour]! & bit) this.liftBase(card);
    else if (sets[TALON + colour]! & bit) this.#liftFromTalon(card);
    sets[(goesHome ? UP : HOME) + colour]! &= ~bit;
    sets[(goesHome ? HOME : UP) + colour]! |= bit;
    this.trace?.push(goesHome ? card | GOES_HOME : card);
  }

  /** Lays the black and red cards that support a move, makes it after any cards that must rise first, and settles. */
  play(card: number, goesHome: boolean, black: number, red: number): void {
    for (let ranks = (black | red | ((black | red) >> 16)) & 0xffff; ranks !== 0;) {
      const rank = bitIndex(ranks);
      ranks ^= 1 << rank;
      for (let host = rank; host < 64; host += 16)
        if ((host < 32 ? black : red) & (1 << host)) this.move(host, false);
    }
    if (goesHome) {
      const ace = card & ~15;
      const height = countBits((this.sets[HOME + (ace >> 5)]! >> ace) & 0xffff);
      for (let lower = ace + height; lower < card; lower++) this.move(lower, true);
    }
    this.move(card, goesHome);
    this.settle();
  }

  protected liftBase(card: number): void {
    const { sets, setup } = this;
    const column = setup.placeOf[card]!;
    const depth = (this.depths >> (3 * column)) & 7;
    const newDepth = setup.depthAfter[column * DEPTHS + depth]!;
    sets[BASE + (card >> 5)]! ^= 1 << card;
    this.depths -= (depth - newDepth) << (3 * column);
    if (depth === 1) return;
    const turned = setup.bases[column * DEPTHS + depth - 1]!;
    sets[UP + (turned >> 5)]! |= 1 << turned;
    if (newDepth > 0) sets[BASE + (turned >> 5)]! |= 1 << turned;
  }

  #liftFromTalon(card: number): void {
    const { setup } = this;
    const place = setup.placeOf[card]!;
    if (setup.orderedPlaces & (1 << place)) {
      const needsNewPass =
        setup.limitedPasses && !(withinPass(this.orderedTalon, this.cut, setup.draw) & (1 << place));
      if (needsNewPass) this.passesLeft--;
      this.cut = place;
    }
    this.sets[TALON + (card >> 5)]! ^= 1 << card;
    this.talon ^= 1 << place;
  }

  /**
   * Makes the moves that need no choosing.
   *
   * Safe cards: any card that would have been laid on a safe card can go home instead, so nothing is lost.
   * Eager home: a guest that goes home leaves a vacancy, so with take-back the move can be undone, and is
   * whenever the card is wanted as support.
   */
  settle(): void {
    const { sets, setup } = this;
    const { safeCards, eagerHome, lazySupport } = setup.pruning;
    const sendsGuests = eagerHome && lazySupport && setup.takeBack;
    for (let colour = BLACK, idle = 0; idle < 2; colour ^= 1) {
      const next = nextHome(sets[HOME + colour]!);
      const safe = safeCards ? next & this.safeRanks(colour) : 0;
      let due = (safe | (sendsGuests ? next & ~sets[BASE + colour]! : 0)) & sets[UP + colour]!;
      if (due !== 0) due &= this.freeToRise(colour);
      if (due === 0 && safe & sets[TALON + colour]!)
        due = safe & sets[TALON + colour]! & this.harmlessToTake(colour);
      if (due === 0) idle++;
      else {
        this.move(colour * 32 + bitIndex(lowestBit(due)), true);
        idle = 0;
      }
    }
  }

  protected freeToRise(colour: number): number {
    return this.vacancies(colour);
  }

  /** The talon cards whose removal, now, keeps every other talon card at least as easy to reach. */
  protected harmlessToTake(colour: number): number {
    const { setup, orderedTalon: talon, cut } = this;
    const free = setup.freeCards[colour]!;
    if (talon === 0) return free;
    let place = 0;
    if (setup.limitedPasses) {
      // The waste's top card takes no turning, and regroups nothing in draw 1 or when nothing comes after it again.
      if (setup.draw === 1 || this.passesLeft === 0 || talon >> cut === 0) place = wasteTop(talon, cut);
    } else if ((withinPass(talon, cut, 3) & ~turnedUp(talon, 3)) === 0) {
      // The last card regroups nothing, and turning to it loses nothing if a new pass offers all that this one does.
      place = 1 << bitIndex(talon);
    }
    if (place === 0) return free;
    const card = setup.talonCards[bitIndex(place)]!;
    return card >> 5 === colour ? free | (1 << card) : free;
  }
}
