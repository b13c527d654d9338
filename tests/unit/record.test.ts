import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { GAME_IDS, rulesOf } from '../../src/games/books.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { PRESETS } from '../../src/games/klondike/rules.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { Session } from '../../src/session/session.ts';
import { errorOf, valueOf } from '../support/results.ts';

const stored = JSON.parse(readFileSync(new URL('../data/record-v1.json', import.meta.url), 'utf8'));

describe('a saved record', () => {
  it('of version 1 resumes with its score, clock and history', () => {
    const session = valueOf(Session.resume(stored, gameOf));
    expect(session.position.foundations).toEqual({ C: 1, D: 1, H: 0, S: 0 });
    expect(session.score).toBe(29);
    expect(session.record).toEqual(stored);
    expect(session.redo().position.waste).toEqual(['4H']);
    expect(session.undo().position.foundations).toEqual({ C: 0, D: 1, H: 0, S: 0 });
  });

  it('survives being stored, when it starts from a deck', () => {
    const first = Session.begin(klondike, { kind: 'deck', deck: ORDERED_DECK }, PRESETS.windows, 'id', 5);
    const session = valueOf(valueOf(first.play('AC-f')).tick(12_000).play('AD-f')).undo();
    const resumed = valueOf(Session.resume(structuredClone(session.record), gameOf));
    expect([resumed.record, resumed.position, resumed.score]).toEqual([session.record, session.position, 6]);
  });

  it('from a later version is told apart from a damaged one', () => {
    expect(errorOf(Session.resume({ version: 2, shape: 'unknown' }, gameOf)).code).toBe('record-too-new');
  });

  it.each([
    { rules: { ...stored.rules, jokers: true } },
    { rules: { ...stored.rules, toString: 1 } },
    { rules: { ...stored.rules, draw: 2 } },
    { rules: { game: 'freecell', cells: 5 }, steps: [{ move: 'a move of its own' }] },
    { origin: { kind: 'puzzle', number: 3 } },
    { origin: { kind: 'graded', grade: 'fiendish' } },
    { origin: { kind: 'lesson', name: 'a later lesson' } },
    { start: { kind: 'puzzle' } },
    { rules: { game: 'freecell' }, start: { kind: 'table', deck: ORDERED_DECK, longColumns: [1, 2, 3, 5] } },
  ])('is from a later version with change %#', (change) => {
    expect(errorOf(Session.resume({ ...stored, ...change }, gameOf)).code).toBe('record-too-new');
  });

  it.each(GAME_IDS)('of %s takes the default of each rule that it does not name', (game) => {
    const blank = { ...stored, steps: [], played: 0 };
    expect(valueOf(Session.resume({ ...blank, rules: { game } }, gameOf)).record.rules).toEqual(
      rulesOf({ game }),
    );
  });

  it('keeps its other rules and its moves when a rule has been added since', () => {
    const { openCards: _added, ...rules } = stored.rules;
    expect(valueOf(Session.resume({ ...stored, rules }, gameOf)).record).toEqual(stored);
  });

  it('keeps a field from a later version through play', () => {
    const session = valueOf(Session.resume({ ...stored, starred: true }, gameOf));
    expect(session.undo().record).toMatchObject({ starred: true });
  });

  it('can rely on the defaults, since those that have been released never change', () => {
    expect(GAME_IDS.map((game) => rulesOf({ game })).slice(0, 4)).toMatchObject([
      {
        game: 'klondike',
        draw: 1,
        passes: 'unlimited',
        takeBack: false,
        scoring: 'none',
        timed: false,
        openCards: false,
      },
      { game: 'freecell' },
      { game: 'spider', suits: 1, scoring: 'standard' },
      { game: 'pyramid', passes: 3, clear: 'pyramid' },
    ]);
  });

  it.each([
    { version: 0 },
    { played: 5 },
    { played: -1 },
    { played: 1.5 },
    { elapsedMs: NaN },
    { rules: { ...stored.rules, draw: null } },
    { rules: { ...stored.rules, game: undefined } },
    { origin: { kind: 'graded' } },
    { rules: { game: 'freecell' }, steps: [], played: 0, origin: { kind: 'lesson', name: 'first-game' } },
    { start: { kind: 'position', layout: { columns: [] } } },
    { start: { number: 1 } },
    { start: { kind: 'deal', number: 0 } },
    { start: { kind: 'deck', deck: ORDERED_DECK.slice(1) } },
    { steps: [...stored.steps, { move: 'nonsense' }] },
    { steps: [...stored.steps, { move: 'KC-f' }] },
  ])('is damaged with change %#', (change) => {
    expect(errorOf(Session.resume({ ...stored, ...change }, gameOf)).code).toBe('record-damaged');
  });

  it.each(Object.keys(stored))('is damaged without its %s', (field) => {
    expect(errorOf(Session.resume({ ...stored, [field]: undefined }, gameOf)).code).toBe('record-damaged');
  });

  it('never throws, whatever has taken the place of a field', () => {
    const property = fc.property(fc.constantFrom(...Object.keys(stored)), fc.anything(), (field, junk) => {
      expect(() => Session.resume({ ...stored, [field]: junk }, gameOf)).not.toThrow();
      expect(Session.resume(junk, gameOf).ok).toBe(false);
    });
    fc.assert(property, { seed: 52, numRuns: 500 });
  });
});
