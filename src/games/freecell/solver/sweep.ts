import { COLUMN_COUNT, type FreeCellPosition } from '../position.ts';
import {
  playMove,
  AT_HOME,
  BOARD_WORDS,
  buildsOn,
  cardsHome,
  CODES,
  FIRST_CODE,
  HOME,
  IN_CELL,
  NOTHING,
  packMove,
  sendSafeCardsHome,
  SLOTS,
  writeBoard,
} from './board.ts';
import { KEY_WORDS, KeySet } from './key-set.ts';

/** A card lies where it did at first, on nothing, in a cell, at home or on one of its two hosts: three bits of a key. */
const CARDS_PER_WORD = 10;
const NEXT = BOARD_WORDS * 4;

/**
 * Tries every move of one card from every position in reach, in far less memory than the search needs. It keeps no
 * way back, so it can only prove a loss.
 *
 * A position's depth counts the cards that are home, and those that no longer lie on a card that they do not build on.
 * No move lowers it. So the depths are swept in order, and each is forgotten when it is done.
 */
export class Sweep {
  states = 0;
  foundWin = false;
  readonly #cellCount: number;
  readonly #words = new Int32Array(2 * BOARD_WORDS);
  /** The position in hand, and after it the one that a move leads to. */
  readonly #bytes = new Uint8Array(this.#words.buffer);
  /** By card and number, and the other way round. */
  readonly #places = new Uint8Array(CODES * 8);
  readonly #numbers = new Uint8Array(CODES << 6);
  /** By card and what it lies on. */
  readonly #depths = new Uint8Array(CODES << 6);
  readonly #isCovered = new Uint8Array(CODES);
  readonly #key = new Int32Array(KEY_WORDS);
  readonly #byDepth: (KeySet | undefined)[] = [];
  #depth = 0;
  #done = 0;

  constructor(position: FreeCellPosition) {
    this.#cellCount = position.cells.length;
    writeBoard(this.#bytes, NEXT, position);
    for (let card = FIRST_CODE; card < CODES; card++) {
      const first = this.#bytes[NEXT + card]!;
      [first, NOTHING, IN_CELL, AT_HOME, (card + 4) ^ 1, (card + 4) ^ 3].forEach((place, number) => {
        this.#places[card * 8 + number] = place;
        this.#numbers[(card << 6) | place] = number;
        this.#depths[(card << 6) | place] =
          place === AT_HOME ? 2 : Number(place < FIRST_CODE || buildsOn(card, place));
      });
    }
    sendSafeCardsHome(this.#bytes, NEXT);
    this.#keepNext();
  }

  get isOver(): boolean {
    return this.foundWin || this.#depth === this.#byDepth.length;
  }

  get bytesNeeded(): number {
    return this.#byDepth.reduce((sum, keys) => sum + (keys?.bytesNeeded ?? 0), 0);
  }

  advance(states: number): void {
    for (const end = this.states + states; this.states < end && !this.isOver;) {
      const keys = this.#byDepth[this.#depth];
      if (keys === undefined || this.#done === keys.size) {
        this.#byDepth[this.#depth++] = undefined;
        this.#done = 0;
        continue;
      }
      keys.read(this.#done++, this.#key);
      this.states++;
      this.#unpack();
      this.#tryMoves();
    }
  }

  #unpack(): void {
    const bytes = this.#bytes;
    const isCovered = this.#isCovered.fill(0);
    for (let word = 0; word < BOARD_WORDS; word++) this.#words[word] = 0;
    for (let card = FIRST_CODE, word = 0; card < CODES; word++) {
      for (
        let left = CARDS_PER_WORD, bits = this.#key[word]!;
        left > 0 && card < CODES;
        left--, card++, bits >>= 3
      ) {
        isCovered[(bytes[card] = this.#places[card * 8 + (bits & 7)]!)] = 1;
      }
    }
    for (let card = FIRST_CODE, column = SLOTS, cell = SLOTS + COLUMN_COUNT; card < CODES; card++) {
      if (bytes[card] === AT_HOME) bytes[card & 3]!++;
      else if (bytes[card] === IN_CELL) bytes[cell++] = card;
      else if (isCovered[card] === 0) bytes[column++] = card;
    }
  }

  #tryMoves(): void {
    const bytes = this.#bytes;
    const slotCount = COLUMN_COUNT + this.#cellCount;
    for (let from = 0; from < slotCount; from++) {
      const card = bytes[SLOTS + from]!;
      if (card === NOTHING) continue;
      if (card >> 2 === bytes[card & 3]! + 1) this.#try(packMove(card, from, HOME));
      // The columns and the cells fill from the first, so the last of each is empty if any is.
      if (from < COLUMN_COUNT && bytes[SLOTS + slotCount - 1] === NOTHING)
        this.#try(packMove(card, from, slotCount - 1));
      if (bytes[SLOTS + COLUMN_COUNT - 1] === NOTHING) this.#try(packMove(card, from, COLUMN_COUNT - 1));
      for (let to = 0; to < COLUMN_COUNT; to++) {
        if (buildsOn(card, bytes[SLOTS + to]!)) this.#try(packMove(card, from, to));
      }
    }
  }

  #try(move: number): void {
    const words = this.#words;
    for (let word = 0; word < BOARD_WORDS; word++) words[BOARD_WORDS + word] = words[word]!;
    playMove(this.#bytes, NEXT, move);
    this.#keepNext();
  }

  #keepNext(): void {
    const bytes = this.#bytes;
    const numbers = this.#numbers;
    const depths = this.#depths;
    if (cardsHome(bytes, NEXT) === 52) this.foundWin = true;
    let depth = 0;
    for (let first = FIRST_CODE, word = 0; first < CODES; first += CARDS_PER_WORD, word++) {
      let bits = 0;
      for (let card = Math.min(CODES, first + CARDS_PER_WORD) - 1; card >= first; card--) {
        const pair = (card << 6) | bytes[NEXT + card]!;
        bits = (bits << 3) | numbers[pair]!;
        depth += depths[pair]!;
      }
      this.#key[word] = bits;
    }
    (this.#byDepth[depth] ??= new KeySet()).add(this.#key);
  }
}
