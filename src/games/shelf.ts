/** One layer's part of each game. The registry fills it as games are loaded. */
export class Shelf<Part> {
  readonly #parts = new Map<string, Part>();

  put(game: string, part: Part): void {
    this.#parts.set(game, part);
  }

  for({ game }: { readonly game: string }): Part {
    const part = this.#parts.get(game);
    if (part === undefined) throw new Error(`The game "${game}" has not been loaded`);
    return part;
  }
}
