/** Numbers in the order of their whole costs. When it is full, the dearest is dropped. */
export class Shortlist {
  size = 0;
  hasDropped = false;
  readonly #capacity: number;
  readonly #byCost: (number[] | undefined)[] = [];
  #lowest = 0;
  #highest = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  offer(item: number, cost: number): void {
    const byCost = this.#byCost;
    if (this.size === this.#capacity) {
      this.hasDropped = true;
      if (cost >= this.#highest) return;
      while (!byCost[this.#highest]?.length) this.#highest--;
      if (cost >= this.#highest) return;
      byCost[this.#highest]!.pop();
      this.size--;
    }
    while (byCost.length <= cost) byCost.push(undefined);
    (byCost[cost] ??= []).push(item);
    if (this.size === 0 || cost < this.#lowest) this.#lowest = cost;
    if (this.size === 0 || cost > this.#highest) this.#highest = cost;
    this.size++;
  }

  /** The list must not be empty. */
  get lowestCost(): number {
    while (!this.#byCost[this.#lowest]?.length) this.#lowest++;
    return this.#lowest;
  }

  /** The list must not be empty. */
  takeCheapest(): number {
    this.size--;
    return this.#byCost[this.lowestCost]!.pop()!;
  }

  clear(): void {
    this.#byCost.fill(undefined, this.#lowest, this.#highest + 1);
    this.size = 0;
  }
}
