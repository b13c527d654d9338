import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { PRESETS } from '../../src/games/klondike/rules.ts';
import { Session } from '../../src/session/session.ts';
import { errorOf, valueOf } from '../support/results.ts';

const stored = JSON.parse(readFileSync(new URL('../data/record-v1.json', import.meta.url), 'utf8'));

describe('a saved record', () => {
  it('of version 1 resumes with its score, clock and history', () => {
    const session = valueOf(Session.resume(stored));
    expect(session.position.foundations).toEqual({ C: 1, D: 1, H: 0, S: 0 });
    expect(session.score).toBe(29);
    expect(session.record).toEqual(stored);
    expect(session.redo().position.waste).toEqual(['4H']);
    expect(session.undo().position.foundations).toEqual({ C: 0, D: 1, H: 0, S: 0 });
  });

  it('survives being stored, when it starts from a deck', () => {
    const first = Session.begin({ kind: 'deck', deck: ORDERED_DECK }, PRESETS.windows, 'id', 5);
    const session = valueOf(valueOf(first.play('AC-f')).tick(12_000).play('AD-f')).undo();
    const resumed = valueOf(Session.resume(structuredClone(session.record)));
    expect([resumed.record, resumed.position, resumed.score]).toEqual([session.record, session.position, 6]);
  });

  it('from a later version is told apart from a damaged one', () => {
    expect(errorOf(Session.resume({ version: 2, shape: 'unknown' })).code).toBe('record-too-new');
  });

  it.each([
    { version: 0 },
    { played: 5 },
    { played: -1 },
    { played: 1.5 },
    { elapsedMs: NaN },
    { rules: { ...stored.rules, draw: 2 } },
    { start: { kind: 'deal', number: 0 } },
    { start: { kind: 'deck', deck: ORDERED_DECK.slice(1) } },
    { steps: [...stored.steps, { move: 'nonsense' }] },
    { steps: [...stored.steps, { move: 'KC-f' }] },
  ])('is damaged with change %#', (change) => {
    expect(errorOf(Session.resume({ ...stored, ...change })).code).toBe('record-damaged');
  });

  it.each(Object.keys(stored))('is damaged without its %s', (field) => {
    expect(errorOf(Session.resume({ ...stored, [field]: undefined })).code).toBe('record-damaged');
  });

  it('never throws, whatever has taken the place of a field', () => {
    const property = fc.property(fc.constantFrom(...Object.keys(stored)), fc.anything(), (field, junk) => {
      expect(() => Session.resume({ ...stored, [field]: junk })).not.toThrow();
      expect(Session.resume(junk).ok).toBe(false);
    });
    fc.assert(property, { seed: 52, numRuns: 500 });
  });
});
