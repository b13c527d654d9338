import type { Card } from '../cards/card.ts';
import { numberedDeck as shuffledDeck } from '../cards/shuffle.ts';
import type { Move } from '../engine/move.ts';
import { checkArguments, wrongArgument } from './arguments.ts';
import * as decks from '../formats/deck.ts';
import * as lines from '../formats/moves.ts';

/** The deck of a numbered deal: the same on every platform and in every release. */
export function numberedDeck(number: number): Card[] {
  checkArguments({ number });
  return shuffledDeck(number);
}

/** Reads a deck line, with separators or with the cards run together as in a link. */
export function parseDeck(text: string): ReturnType<typeof decks.parseDeck> {
  checkArguments({ text });
  return decks.parseDeck(text);
}

export function makeDeck(deck: readonly Card[]): string {
  checkArguments({ deck });
  return decks.makeDeck(deck);
}

/** Reads the notation only. Whether the moves are legal is for the rules to say. */
export function parseMoves(text: string): ReturnType<typeof lines.parseMoves> {
  checkArguments({ text });
  return lines.parseMoves(text);
}

export function makeMoves(moves: readonly Move[]): string {
  checkArguments({ moves });
  if (moves.some((move) => typeof move !== 'string')) throw wrongArgument('moves', moves);
  return lines.makeMoves(moves);
}
