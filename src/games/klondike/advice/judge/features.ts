import { bitIndex, bitLength, countBits, lowestBit } from '../../../../solver/bits.ts';
import { ALL_CARDS, BLACK, KINGS, nextHome, RED, twins } from '../../solver/bits.ts';
import { BASE, HOME, TALON, UP } from '../../solver/board.ts';
import { RelaxedGame } from '../../solver/relaxed.ts';
import { DEPTHS, type Setup } from '../../solver/setup.ts';
import { BlindBoard, NOTHING, STOCK } from '../search/blind-board.ts';
import {
  KIND_CLASS,
  PLAIN_KIND_CLASS,
  PLAIN_PLACE,
  RANK_BAND,
  ROW,
  SLOT,
  TALON_RANK_BAND,
} from './layout.ts';

const MOST_GAIN = 5;

/**
 * Describes a board as small patterns, one for each slot, each naming a row of weights. The trained tables depend
 * on every detail here. Colours and twins are told apart nowhere, so what is learnt of one holds for the others.
 *
 * Much of it comes from the "outlook": the relaxed game, played as far as it goes without turning a card.
 */
export class Features {
  readonly rows = new Int32Array(SLOT.count);
  /** Upper bounds, from the outlook. */
  mostHome = 0;
  canReveal = false;
  readonly #setup: Setup;
  readonly #outlook: RelaxedGame;
  readonly #buried: BlindBoard;
  // By colour.
  readonly #unseen = new Int32Array(2);
  readonly #inReach = new Int32Array(2);
  readonly #fitsNow = new Int32Array(2);
  /** By colour * 16 + rank: the four-bit codes of the two twins. */
  readonly #kinds = new Uint8Array(32);

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#outlook = new RelaxedGame(setup, false);
    this.#buried = new BlindBoard(setup);
  }

  read(board: BlindBoard): void {
    this.mostHome = this.#outlook.mostHome(this.#asOutlookSeesIt(board));
    this.#sortCards(board);
    this.#readKinds(board, BLACK);
    this.#readKinds(board, RED);
    this.#readChainsAndSuits(board, BLACK);
    this.#readChainsAndSuits(board, RED);
    const movable = this.#readColumns(board);
    this.canReveal = movable > 0 || board.unseenStock > 0;
    if (this.#setup.orderedPlaces !== 0) this.#readTalon(board);
    this.#readTotals(board, movable);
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
    for (let colour = BLACK; colour <= RED; colour++) {
      const home = sets[HOME + colour]!;
      this.#unseen[colour] = ALL_CARDS & ~(sets[UP + colour]! | home | sets[TALON + colour]!);
      this.#inReach[colour] = sets[TALON + colour]! & freeCards[colour]!;
      this.#fitsNow[colour] = ((board.vacancies(colour ^ 1) >> 1) & ALL_CARDS) | kingsFit | nextHome(home);
    }
    for (let rest = board.placesInReach; rest !== 0; rest &= rest - 1) {
      const card = talonCards[bitIndex(lowestBit(rest))]!;
      this.#inReach[card >> 5]! |= 1 << card;
    }
  }

  /** Gives each card its code, which `layout.ts` explains, one bit plane at a time. */
  #readKinds(board: BlindBoard, colour: number): void {
    const outlook = this.#outlook;
    const guests = board.guests(colour);
    const bases = board.sets[BASE + colour]!;
    const talon = board.sets[TALON + colour]!;
    const unseen = this.#unseen[colour]!;
    const inReach = this.#inReach[colour]!;
    const ones = guests | inReach | (talon & ~outlook.offered(colour));
    const twos = bases | inReach | unseen;
    const fours = (talon & ~inReach) | unseen;
    const lively =
      (guests & outlook.home(colour)) |
      (bases & ~outlook.basesLeft(colour)) |
      ((talon | unseen) & outlook.wanted(colour));
    for (let rank = 0; rank < 13; rank++) {
      const both =
        ((ones >> rank) & 0x1_0001) |
        (((twos >> rank) & 0x1_0001) << 1) |
        (((fours >> rank) & 0x1_0001) << 2) |
        (((lively >> rank) & 0x1_0001) << 3);
      const codes = (both | (both >> 12)) & 255;
      this.#kinds[colour * 16 + rank] = codes;
      this.rows[SLOT.kinds + colour * 13 + rank] = ROW.kind + KIND_CLASS[codes]! * 13 + rank;
    }
  }

  #readChainsAndSuits(board: BlindBoard, colour: number): void {
    const { rows } = this;
    const kinds = this.#kinds;
    for (let rank = 0; rank < 12; rank++) {
      const guest = PLAIN_KIND_CLASS[kinds[colour * 16 + rank]!]!;
      const host = PLAIN_KIND_CLASS[kinds[(colour ^ 1) * 16 + rank + 1]!]!;
      rows[SLOT.chains + colour * 12 + rank] = ROW.chain + (guest * 21 + host) * 4 + RANK_BAND[rank]!;
    }
    for (let half = 0; half < 2; half++) {
      const height = bitLength((board.sets[HOME + colour]! >> (16 * half)) & 0xffff);
      const reach = bitLength((this.#outlook.home(colour) >> (16 * half)) & 0xffff);
      let comingUp = Math.min(reach >> 1, 3);
      for (let rank = reach; rank < reach + 3; rank++) {
        comingUp = comingUp * 6 + PLAIN_PLACE[(kinds[colour * 16 + rank]! >> (4 * half)) & 7]!;
      }
      const slot = SLOT.suits + colour * 4 + half * 2;
      rows[slot] = ROW.comingUp + comingUp;
      rows[slot + 1] = ROW.height + height * 6 + Math.min(reach - height, MOST_GAIN);
    }
  }

  /** Gives the number of columns where the outlook turns a card. */
  #readColumns(board: BlindBoard): number {
    const { rows } = this;
    let movable = 0;
    for (let column = 0; column < 7; column++) {
      const depth = (board.depths >> (3 * column)) & 7;
      const slot = SLOT.columns + column * 3;
      if (depth === 0 || column === board.awaits) {
        rows[slot] = ROW.open + depth;
        rows[slot + 1] = rows[slot + 2] = 0;
        continue;
      }
      const base = this.#setup.bases[column * DEPTHS + depth]!;
      const colour = base >> 5;
      const rank = base & 15;
      const leaves = this.#outlook.basesLeft(colour) & (1 << base) ? 0 : 1;
      if (depth > 1) movable += leaves;
      const standing = (depth - 1) * 2 + leaves;
      const hosts = rank === 12 ? 0 : PLAIN_KIND_CLASS[this.#kinds[(colour ^ 1) * 16 + rank + 1]!]!;
      const below = ((1 << rank) - 1) << (base & 16);
      const unseenBelow = Math.min(countBits(this.#unseen[colour]! & below), 3);
      const gap = Math.min(countBits(~this.#outlook.home(colour) & below), 5);
      rows[slot] = ROW.base + standing * 13 + rank;
      rows[slot + 1] = ROW.baseHosts + standing * 21 + hosts;
      rows[slot + 2] = ROW.baseGap + (standing * 4 + unseenBelow) * 6 + gap;
    }
    return movable;
  }

  #readTalon(board: BlindBoard): void {
    const { rows } = this;
    const { talonCards, limitedPasses, draw } = this.#setup;
    const buriedBy = board.awaits === STOCK ? draw : 0;
    const inWaste = countBits(board.talon & ((1 << board.cut) - 1));
    rows.fill(0, SLOT.talon, SLOT.totals);
    let index = 0;
    let group = 0;
    for (let rest = board.talon; rest !== 0; rest &= rest - 1, index++) {
      const place = bitIndex(lowestBit(rest));
      const card = talonCards[place]!;
      const colour = card >> 5;
      const bit = 1 << card;
      const use = this.#fitsNow[colour]! & bit ? 2 : this.#outlook.wanted(colour) & bit ? 1 : 0;
      const otherBases = board.sets[BASE + (colour ^ 1)]!;
      const hostsBase = ((otherBases | twins(otherBases)) << 1) & bit ? 3 : 0;
      // Where passes are few, the way from the cut to a card counts for more than its place in the row.
      let where = index;
      if (limitedPasses) {
        where =
          index < inWaste ? Math.min(inWaste - 1 - index + buriedBy, 11) : 12 + Math.min(index - inWaste, 11);
      }
      rows[SLOT.talon + place] = ROW.talon + (where * 7 + TALON_RANK_BAND[card & 15]!) * 6 + use + hostsBase;
      group = group * 4 + use + 1;
      if (draw === 3 && (index % 3 === 2 || (rest & (rest - 1)) === 0)) {
        const number = Math.floor(index / 3);
        rows[SLOT.groups + number] = ROW.group + number * 64 + group;
        group = 0;
      }
    }
  }

  #readTotals(board: BlindBoard, movable: number): void {
    const { rows } = this;
    const outlook = this.#outlook;
    const unseen = this.#unseen;
    let faceDown = -board.unseenStock;
    let welcome = 0;
    let looseKings = 0;
    for (let colour = BLACK; colour <= RED; colour++) {
      faceDown += countBits(unseen[colour]!);
      welcome += countBits(unseen[colour]! & outlook.wanted(colour));
      looseKings += countBits(KINGS & ~board.guests(colour) & ~board.sets[HOME + colour]!);
    }
    const shows = board.awaits === NOTHING ? 0 : board.awaits === STOCK ? 1 : 2;
    const band = Math.min(faceDown, 23) >> 1;
    const ahead = board.unseenStock + countBits(board.talon >> board.cut);
    const left = countBits(board.talon) + board.unseenStock;
    const welcomeShare = Math.floor((8 * welcome) / (faceDown + board.unseenStock + 1));
    rows[SLOT.totals] = ROW.size + band * 13 + (left >> 1);
    rows[SLOT.totals + 1] = ROW.prospects + (shows * 8 + welcomeShare) * 4 + Math.min(movable, 3);
    rows[SLOT.totals + 2] = ROW.kings + Math.min(board.emptyColumns, 3) * 5 + looseKings;
    rows[SLOT.totals + 3] = ROW.rules + (band * 3 + shows) * 2 + (this.#setup.takeBack ? 1 : 0);
    const pass = board.unseenStock > 0 ? 2 : board.passesLeft;
    rows[SLOT.totals + 4] = this.#setup.limitedPasses ? ROW.turning + pass * 25 + ahead : 0;
  }
}
