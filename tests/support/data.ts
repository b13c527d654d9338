import type { Card } from '../../src/cards/card.ts';
import { parseDeck } from '../../src/formats/deck.ts';
import { parseMoves } from '../../src/formats/moves.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import type { KlondikeRules } from '../../src/games/klondike/rules.ts';
import { valueOf } from './results.ts';
import { readTsv, type Row } from './tsv.ts';

export function readRows(name: 'games' | 'deals' | 'variants' | 'hard-cases'): Row[] {
  return readTsv(new URL(`../data/${name}.tsv`, import.meta.url));
}

export function deckOfRow(row: Row): Card[] {
  return valueOf(parseDeck(row.deck!));
}

/** Where a file has no column for them, passes are unlimited and take-back is allowed. */
export function rulesOfRow(row: Row, changes: Partial<KlondikeRules> = {}): KlondikeRules {
  const { draw = '1', passes = 'unlimited', take_back: takeBack = 'yes' } = row;
  return klondikeRules({
    draw: Number(draw) as KlondikeRules['draw'],
    passes: passes === 'unlimited' ? passes : (Number(passes) as 1 | 3),
    takeBack: takeBack === 'yes',
    ...changes,
  });
}

/** Whole games won by another program, with their untimed standard scores. */
export function wonGames() {
  return readRows('games').map((row, index) => ({
    number: index + 1,
    deck: deckOfRow(row),
    rules: rulesOfRow(row, { scoring: 'standard' }),
    moves: valueOf(parseMoves(row.moves!)),
    score: Number(row.score),
    passesUsed: Number(row.passes_used),
  }));
}
