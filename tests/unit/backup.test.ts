import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { idForImport, makeBackup, parseBackup } from '../../src/session/backup.ts';
import { familyOf } from '../../src/session/lineage.ts';
import { Session } from '../../src/session/session.ts';
import { finished } from '../../src/solver/slices.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { sessionOf } from '../support/sessions.ts';

const FIXTURE = readFileSync('tests/data/backup-v1.json', 'utf8');
const parse = (text: string) => finished(parseBackup(text, ({ record }) => record));
const changed = (changes) => JSON.stringify({ ...JSON.parse(FIXTURE), ...changes });

describe('a backup', () => {
  it('of version 1 opens whole, and is written again as it was', () => {
    expect(JSON.parse(makeBackup(valueOf(parse(FIXTURE))))).toEqual(JSON.parse(FIXTURE));
  });

  const [first, second] = JSON.parse(FIXTURE).games;
  it.each([
    [{ code: 'not-a-backup' }, ''],
    [{ code: 'not-a-backup' }, '{"games":[]}'],
    [{ code: 'backup-cut-short' }, FIXTURE.slice(0, 500)],
    [{ code: 'backup-cut-short' }, changed({ stakes: [{ id: 'a', points: 'many' }] })],
    [{ code: 'backup-too-new' }, changed({ version: 2, games: 'elsewhere' })],
    [{ code: 'backup-too-new' }, changed({ games: [first, { version: 2 }] })],
    [
      { code: 'backup-game-damaged', number: 2 },
      changed({ games: [first, { ...second, steps: [{ move: 'KS-f' }], played: 1 }] }),
    ],
  ])('is refused whole as %j', (problem, text) => {
    expect(errorOf(parse(text))).toEqual(problem);
  });

  it('with random damage is refused, or holds only games that can be played', () => {
    const random = new Random(6);
    const text = JSON.stringify(JSON.parse(FIXTURE));
    const results = Array.from({ length: 1500 }, () => {
      const [at, from] = [random.below(text.length), random.below(text.length)];
      return parse(
        text.slice(0, at) + text.slice(from, from + random.below(4)) + text.slice(at + random.below(4)),
      );
    });
    const accepted = results.filter(({ ok }) => ok);
    expect(accepted.length).toBeGreaterThan(20);
    expect(accepted.length).toBeLessThan(results.length / 2);
    expect(accepted.flatMap(({ value }) => value.games).filter((game) => !Session.resume(game).ok)).toEqual(
      [],
    );
  });
});

describe('merging', () => {
  const copy = (moves: string) => sessionOf(42, moves, {}, 'id').record;

  it.each([
    ['the same', 'AC-f d', 'AC-f d'],
    ['played on', 'AC-f', 'AC-f d d'],
    ['undone', 'AC-f d', 'AC-f d z'],
    ['undone and played another way', 'AC-f d d', 'AC-f d d z z 9H-1'],
  ])('keeps one game where it has been %s', (_, earlier, later) => {
    expect(idForImport(copy(earlier), [copy(later)], true)).toBeUndefined();
    expect(idForImport(copy(later), [copy(earlier)], true)).toBe(earlier === later ? undefined : 'id');
  });

  it('keeps both where two devices went separate ways, however often they swap files', () => {
    const [here, there] = [copy('AC-f d'), copy('AC-f 9H-1')];
    const arrived = { ...there, id: idForImport(there, [here], true) };
    expect(arrived.id).not.toBe('id');
    expect(familyOf(arrived.id)).toBe('id');
    expect(idForImport(there, [here, arrived], true)).toBeUndefined();
    expect(idForImport(arrived, [there], false)).toBeUndefined();
  });
});
