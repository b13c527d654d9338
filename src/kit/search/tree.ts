import type { Board } from './board.ts';
import { safeStep, type SafetyRule } from './options.ts';
import type { Step } from './steps.ts';

/** The words of a node. Its key comes last. */
const [PARENT, STEP, DEPTH, STOCK, NOTE, KEY] = [0, 1, 2, 3, 4, 5];
/** In place of a node's stock. */
const OUTDONE = -1;
const NODES_IN_A_SLICE = 8192;

export const ROOT = 0;

/** The positions that a search has reached, each once and by its whole key. It walks the board between them. */
export class Tree {
  count = 0;
  readonly #board: Board;
  readonly #stride: number;
  #nodes: Int32Array;
  /** Open addressing: a node plus one, or zero. There are two for each node that there is room for. */
  #slots: Int32Array;
  /** The nodes from the root to the one that the board is at. */
  readonly #path: number[] = [ROOT];
  /** The board's own depth at each of them. */
  readonly #marks: number[] = [];
  #depth = 0;
  readonly #isSafe: SafetyRule | undefined;

  /** `capacity` is a power of two. With `isSafe`, the safe steps home follow each step, and get no nodes. */
  constructor(board: Board, capacity: number, isSafe?: SafetyRule) {
    this.#isSafe = isSafe;
    this.#board = board;
    this.#stride = KEY + board.key.length;
    this.#nodes = new Int32Array(capacity * this.#stride);
    this.#slots = new Int32Array(capacity * 2);
  }

  get bytes(): number {
    return this.#nodes.byteLength + this.#slots.byteLength;
  }

  get room(): number {
    return (this.#slots.length >> 1) - this.count;
  }

  /** Begins anew, with the board as it stands for the root. */
  plant(): void {
    this.#slots.fill(0);
    this.count = this.#depth = 0;
    this.#settle();
    this.#marks[0] = this.#board.depth;
    this.add(ROOT, 0);
    this.#nodes[DEPTH] = 0;
  }

  /** Plays a step from the node that the board is at. `stepBack` takes it back. */
  play(step: Step): void {
    this.#board.play(step);
    this.#settle();
  }

  stepBack(): void {
    this.#board.undoTo(this.#marks[this.#depth]!);
  }

  #settle(): void {
    const board = this.#board;
    for (let step = safeStep(board, this.#isSafe); step >= 0; step = safeStep(board, this.#isSafe))
      board.play(step);
  }

  /** Adds the board's position, which this step has led to. Gives its node, or -1 if it was there with as much stock. */
  add(parent: number, step: Step): number {
    const { key, stockSize } = this.#board;
    const nodes = this.#nodes;
    const slots = this.#slots;
    let slot = slotOf(key, 0, key.length, slots.length);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const other = (slots[slot]! - 1) * this.#stride + KEY;
      let word = 0;
      while (word < key.length && nodes[other + word] === key[word]) word++;
      if (word < key.length) continue;
      if (nodes[other - KEY + STOCK]! >= stockSize) return -1;
      nodes[other - KEY + STOCK] = OUTDONE;
      break;
    }
    const at = this.count * this.#stride;
    nodes[at + PARENT] = parent;
    nodes[at + STEP] = step;
    nodes[at + DEPTH] = this.depthOf(parent) + 1;
    nodes[at + STOCK] = stockSize;
    nodes[at + NOTE] = 0;
    for (let word = 0; word < key.length; word++) nodes[at + KEY + word] = key[word]!;
    slots[slot] = ++this.count;
    return this.count - 1;
  }

  depthOf(node: number): number {
    return this.#nodes[node * this.#stride + DEPTH]!;
  }

  /** Whether its position has since been reached with more of the stock left. */
  isOutdone(node: number): boolean {
    return this.#nodes[node * this.#stride + STOCK] === OUTDONE;
  }

  /** A word that the search may use as it likes. */
  noteOf(node: number): number {
    return this.#nodes[node * this.#stride + NOTE]!;
  }

  setNote(node: number, note: number): void {
    this.#nodes[node * this.#stride + NOTE] = note;
  }

  /** Takes steps back as far as the two ways agree, and plays the rest. */
  goTo(node: number): void {
    const path = this.#path;
    const goal = this.depthOf(node);
    let depth = goal;
    for (let on = node; depth > this.#depth || path[depth] !== on; depth--) {
      path[depth] = on;
      on = this.#nodes[on * this.#stride + PARENT]!;
    }
    this.#depth = depth;
    this.stepBack();
    while (this.#depth < goal) {
      this.play(this.#nodes[path[++this.#depth]! * this.#stride + STEP]!);
      this.#marks[this.#depth] = this.#board.depth;
    }
  }

  /** Without any safe steps that have no nodes. */
  lineTo(node: number): Step[] {
    const line: Step[] = [];
    for (let on = node; on !== ROOT; on = this.#nodes[on * this.#stride + PARENT]!)
      line.push(this.#nodes[on * this.#stride + STEP]!);
    return line.toReversed();
  }

  /** Doubles the room, yielding as it goes so that a large tree does not hold up a cancellation. */
  *grow(): Generator<void, void> {
    const old = this.#nodes;
    this.#nodes = new Int32Array(old.length * 2);
    this.#slots = new Int32Array(this.#slots.length * 2);
    for (let first = 0; first < this.count; first += NODES_IN_A_SLICE) {
      if (first > 0) yield;
      this.#takeOver(old, first, Math.min(this.count, first + NODES_IN_A_SLICE));
    }
  }

  #takeOver(old: Int32Array, first: number, end: number): void {
    const [slots, stride] = [this.#slots, this.#stride];
    this.#nodes.set(old.subarray(first * stride, end * stride), first * stride);
    for (let node = first; node < end; node++) {
      if (this.isOutdone(node)) continue;
      let slot = slotOf(old, node * stride + KEY, (node + 1) * stride, slots.length);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = node + 1;
    }
  }
}

function slotOf(words: Int32Array, first: number, end: number, slots: number): number {
  let mixed = 0;
  for (let at = first; at < end; at++) {
    mixed = Math.imul(mixed ^ words[at]!, 0x9e37_79b1);
    mixed ^= mixed >>> 15;
  }
  return Math.imul(mixed, 0x85eb_ca6b) >>> (Math.clz32(slots) + 1);
}
