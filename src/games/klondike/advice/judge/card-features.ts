import { bitLength } from '../../../../solver/bits.ts';
import { BLACK, RED } from '../../solver/bits.ts';
import { BASE, HOME, TALON } from '../../solver/board.ts';
import type { BlindBoard } from '../search/blind-board.ts';
import { KIND_CLASS, PLAIN_KIND_CLASS, PLAIN_PLACE, RANK_BAND, ROW, SLOT } from './layout.ts';
import type { Survey } from './survey.ts';

const MOST_GAIN = 5;

/** Where the two cards of each rank and colour lie: alone, beside their hosts, and in the order of their suits. */
export class CardFeatures {
  /** By colour * 16 + rank: the four-bit codes of the two twins. */
  readonly #kinds = new Uint8Array(32);
  readonly #survey: Survey;
  readonly #rows: Int32Array;

  constructor(survey: Survey, rows: Int32Array) {
    this.#survey = survey;
    this.#rows = rows;
  }

  read(board: BlindBoard): void {
    this.#readKinds(board, BLACK);
    this.#readKinds(board, RED);
    this.#readChainsAndSuits(board, BLACK);
    this.#readChainsAndSuits(board, RED);
  }

  plainClassOf(colour: number, rank: number): number {
    return PLAIN_KIND_CLASS[this.#kinds[colour * 16 + rank]!]!;
  }

  /** Gives each card its code, which `layout.ts` explains, one bit plane at a time. */
  #readKinds(board: BlindBoard, colour: number): void {
    const { outlook } = this.#survey;
    const guests = board.guests(colour);
    const bases = board.sets[BASE + colour]!;
    const talon = board.sets[TALON + colour]!;
    const unseen = this.#survey.unseen[colour]!;
    const inReach = this.#survey.inReach[colour]!;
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
      this.#rows[SLOT.kinds + colour * 13 + rank] = ROW.kind + KIND_CLASS[codes]! * 13 + rank;
    }
  }

  #readChainsAndSuits(board: BlindBoard, colour: number): void {
    const rows = this.#rows;
    const kinds = this.#kinds;
    for (let rank = 0; rank < 12; rank++) {
      const guest = this.plainClassOf(colour, rank);
      const host = this.plainClassOf(colour ^ 1, rank + 1);
      rows[SLOT.chains + colour * 12 + rank] = ROW.chain + (guest * 21 + host) * 4 + RANK_BAND[rank]!;
    }
    for (let half = 0; half < 2; half++) {
      const height = bitLength((board.sets[HOME + colour]! >> (16 * half)) & 0xffff);
      const reach = bitLength((this.#survey.outlook.home(colour) >> (16 * half)) & 0xffff);
      let comingUp = Math.min(reach >> 1, 3);
      for (let rank = reach; rank < reach + 3; rank++) {
        comingUp = comingUp * 6 + PLAIN_PLACE[(kinds[colour * 16 + rank]! >> (4 * half)) & 7]!;
      }
      const slot = SLOT.suits + colour * 4 + half * 2;
      rows[slot] = ROW.comingUp + comingUp;
      rows[slot + 1] = ROW.height + height * 6 + Math.min(reach - height, MOST_GAIN);
    }
  }
}
