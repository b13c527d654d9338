/** Made at build time by scripts/card-art/plugin.ts. */
declare module 'virtual:card-art' {
  /** An outline that fills the box from 0, 0 to width, height. A card is 1000 of these units wide. */
  export interface Letter {
    path: string;
    width: number;
    height: number;
  }

  /** By label: A, 2 to 10, J, Q and K, and the Norwegian E, Kn and D. */
  export const LETTERS: Readonly<Record<string, Letter>>;

  /**
   * By card, for the twelve courts: the markup of a two-headed figure in a 1300 by 2000 box.
   * Its top left corner is free for a pip, and its outlines inherit `stroke-width`.
   */
  export const COURTS: Readonly<Record<string, string>>;
}
