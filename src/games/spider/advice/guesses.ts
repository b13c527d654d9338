import type { Card } from '../../../cards/card.ts';
import { Random } from '../../../cards/random.ts';
import { shuffled } from '../../../cards/shuffle.ts';
import type { Piece, SpiderPosition, SpiderView } from '../position.ts';
import { spiderCards } from '../rules.ts';

const GUESSES = 24;

/** The unseen cards in one order. */
export type Guess = readonly Piece[];

export function guessesAt({ rules, columns, finished }: SpiderView, seed: number): Guess[] {
  const unseen: Card[] = spiderCards(rules);
  for (const card of [...finished, ...columns.flatMap(({ faceUp }) => faceUp)]) {
    if (unseen.includes(card)) unseen.splice(unseen.indexOf(card), 1);
  }
  const [pieces, random] = [unseen.map((card): Piece => `${card}0`), new Random(seed)];
  return Array.from({ length: GUESSES }, () => shuffled(pieces, random));
}

/** It serves for one move. Whichever column turns a card gets the same one, so that luck favours none of them. */
export function withGuess(position: SpiderPosition, guess: Guess): SpiderPosition {
  const columns = position.columns.map(({ faceDown, faceUp }) => ({
    faceDown: guess.slice(0, faceDown.length).toReversed(),
    faceUp,
  }));
  return { ...position, columns, stock: guess.slice(0, position.stock.length) };
}
