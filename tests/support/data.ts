import { existsSync, readFileSync } from 'node:fs';
import type { Card } from '../../src/cards/card.ts';
import { parseDeck } from '../../src/formats/deck.ts';
import { parseMoves } from '../../src/formats/moves.ts';
import { type KlondikeRules, klondikeRules } from '../../src/games/klondike/rules.ts';
import { valueOf } from './results.ts';

const SAMPLES = new URL('../data/', import.meta.url);
const FULL_DATA = new URL('../../../shared/data/', import.meta.url);

/** The rows of a tab-separated file by column name: all of `../shared/data` if it is there, else our sample. */
export function readRows(name: 'games' | 'deals' | 'variants' | 'hard-cases'): Record<string, string>[] {
  const full = new URL(`${name}.tsv`, FULL_DATA);
  const text = readFileSync(existsSync(full) ? full : new URL(`${name}.tsv`, SAMPLES), 'utf8');
  const [header, ...rows] = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]])));
}

export function deckOfRow(row: Record<string, string>): Card[] {
  return valueOf(parseDeck(row.deck));
}

/** Where a file has no column for them, passes are unlimited and take-back is allowed. */
export function rulesOfRow(row: Record<string, string>, changes: Partial<KlondikeRules> = {}): KlondikeRules {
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
    moves: valueOf(parseMoves(row.moves)),
    score: Number(row.score),
    passesUsed: Number(row.passes_used),
  }));
}
