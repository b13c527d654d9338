import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { Random } from '../../src/cards/random.ts';
import { rulesOf } from '../../src/games/books.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { idForImport, makeBackup, parseBackup } from '../../src/session/backup.ts';
import { familyOf } from '../../src/session/lineage.ts';
import { sketchOfStart } from '../../src/session/naming.ts';
import { Session } from '../../src/session/session.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { sessionOf } from '../support/sessions.ts';

const FIXTURE = readFileSync('tests/data/backup-v1.json', 'utf8');
const WITH_PHOTOS = readFileSync('tests/data/backup-v2.json', 'utf8');
const WITH_PRACTICE = readFileSync('tests/data/backup-v3.json', 'utf8');
const parse = (text: string) => withoutPauses(parseBackup(text, gameOf, ({ record }) => record));
const changed = (changes) => JSON.stringify({ ...JSON.parse(FIXTURE), ...changes });

describe('a backup', () => {
  it('of version 1 opens whole, and is written again as it was', () => {
    expect(JSON.parse(makeBackup(valueOf(parse(FIXTURE))))).toEqual(JSON.parse(FIXTURE));
  });

  it('of version 2 opens with its photos, and is written again as it was', () => {
    expect(JSON.parse(makeBackup(valueOf(parse(WITH_PHOTOS))))).toEqual(JSON.parse(WITH_PHOTOS));
  });

  it('of version 3 opens with its appraisals and tries, and is written again as it was', () => {
    expect(JSON.parse(makeBackup(valueOf(parse(WITH_PRACTICE))))).toEqual(JSON.parse(WITH_PRACTICE));
  });

  const [tried] = JSON.parse(WITH_PRACTICE).tries;
  it.each([
    [[{ ...tried, solved: 'yes' }], 'backup-tries-damaged'],
    [[tried, { ...tried, rating: -1 }], 'backup-tries-damaged'],
    [[{ version: 2 }], 'backup-too-new'],
  ])('is refused whole for the tries %j', (tries, code) => {
    expect(errorOf(parse(changed({ version: 3, tries })))).toEqual({ code });
  });

  const { back } = JSON.parse(WITH_PHOTOS).photos;
  const damaged = { code: 'backup-photo-damaged', place: 'table' };
  it.each([
    ['no photo at all', { table: 'red' }, damaged],
    ['an address', { table: { ...back, jpeg: 'photo.jpg' } }, damaged],
    ['another kind of picture', { table: { ...back, jpeg: btoa('<svg></svg>') } }, damaged],
    ['a character short', { back, table: { ...back, jpeg: back.jpeg.slice(0, 401) } }, damaged],
    ['far too long', { table: { ...back, jpeg: '/9j/'.padEnd(12_000_000, 'A') } }, damaged],
    ['of a newer form', { back: { version: 2 } }, { code: 'backup-too-new' }],
    ['for a place that is not known', { faces: back }, { code: 'backup-too-new' }],
  ])('is refused whole for a photo that is %s', (_, photos, problem) => {
    expect(errorOf(parse(changed({ version: 2, photos })))).toEqual(problem);
  });

  const [first, second] = JSON.parse(FIXTURE).games;
  it.each([
    [{ code: 'not-a-backup' }, ''],
    [{ code: 'not-a-backup' }, '{"games":[]}'],
    [{ code: 'backup-cut-short' }, FIXTURE.slice(0, 500)],
    [{ code: 'backup-cut-short' }, changed({ stakes: [{ id: 'a', points: 'many' }] })],
    [{ code: 'backup-too-new' }, changed({ version: 4, games: 'elsewhere' })],
    [{ code: 'backup-too-new' }, changed({ games: [first, { version: 2 }] })],
    [{ code: 'backup-too-new' }, changed({ games: [{ ...first, rules: { ...first.rules, jokers: 2 } }] })],
    [{ code: 'backup-too-new' }, changed({ games: [{ ...first, origin: { kind: 'puzzle' } }] })],
    [
      { code: 'backup-game-damaged', number: 2 },
      changed({ games: [first, { ...second, steps: [{ move: 'KS-f' }], played: 1 }] }),
    ],
  ])('is refused whole as %j', (problem, text) => {
    expect(errorOf(parse(text))).toEqual(problem);
  });

  it('gives back a game that an earlier version set aside, and carries on those that it cannot read', () => {
    const newer = { id: 'newer', record: { ...second, version: 2 } };
    const backup = valueOf(parse(changed({ games: [], setAside: [newer, { id: first.id, record: first }] })));
    expect([backup.games, backup.setAside]).toEqual([[first], [newer]]);
  });

  it.each([1.7e16, 2.6e14, -1])('keeps a game from the moment %d, without its date', (createdAt) => {
    const { games } = valueOf(parse(changed({ games: [{ ...first, createdAt }] })));
    expect(games).toEqual([{ ...first, createdAt: 0 }]);
  });

  it('keeps the daily deal of a day that no calendar has, as an ordinary game', () => {
    const origin = { kind: 'daily', date: '2026-02-31' };
    const [game] = valueOf(parse(changed({ games: [{ ...first, origin }] }))).games;
    expect([game.origin, game.steps]).toEqual([undefined, first.steps]);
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
    expect(
      accepted.flatMap(({ value }) => value.games).filter((game) => !Session.resume(game, gameOf).ok),
    ).toEqual([]);
  });
});

describe('merging', () => {
  const isTaken = (id: string) => id === 'id';
  const copy = (moves: string) => sessionOf(42, moves, {}, 'id').record;

  it.each([
    ['the same', 'AC-f d', 'AC-f d'],
    ['played on', 'AC-f', 'AC-f d d'],
    ['undone', 'AC-f d', 'AC-f d z'],
    ['undone and played another way', 'AC-f d d', 'AC-f d d z z 9H-1'],
  ])('keeps one game where it has been %s', (_, earlier, later) => {
    expect(idForImport(copy(earlier), [copy(later)], isTaken)).toBeUndefined();
    expect(idForImport(copy(later), [copy(earlier)], isTaken)).toBe(earlier === later ? undefined : 'id');
  });

  it('keeps both where two devices went separate ways, however often they swap files', () => {
    const [here, there] = [copy('AC-f d'), copy('AC-f 9H-1')];
    const arrived = { ...there, id: idForImport(there, [here], isTaken) };
    expect(arrived.id).not.toBe('id');
    expect(familyOf(arrived.id)).toBe('id');
    expect(idForImport(there, [here, arrived], isTaken)).toBeUndefined();
    expect(idForImport(arrived, [there], isTaken)).toBeUndefined();
  });

  it.each([
    ['another deal', sessionOf(43, 'd d', {}, 'id')],
    ['other rules', sessionOf(42, 'd d', { draw: 3 }, 'id')],
  ])('never takes %s under the same id for the same game', (_, { record }) => {
    const here = copy('d');
    const arrived = { ...record, id: idForImport(record, [here], isTaken) };
    expect(arrived.id).toMatch(/^id~/u);
    expect(idForImport(here, [record], isTaken)).toMatch(/^id~/u);
    expect(idForImport(record, [here, arrived], isTaken)).toBeUndefined();
  });

  it('gives a third deal with the same id and moves a place of its own', () => {
    const [first, second, third] = [1, 2, 3].map((number) => sessionOf(number, 'd', {}, 'id').record);
    const kin = [first, { ...second, id: idForImport(second, [first], isTaken) }];
    const taken = kin.map(({ id }) => id);
    expect(taken).not.toContain(idForImport(third, kin, (id) => taken.includes(id)));
  });

  describe('games with real cards', () => {
    const blank = Session.begin(klondike, { kind: 'deck', deck: ORDERED_DECK }, rulesOf(), 'id', 0, {
      named: [],
    });
    const naming = (...cards) =>
      cards.reduce((game, card, at) => game.withCardNamed(game.record.start.deck[at], card), blank);

    it('keeps the copy with more cards named, whatever its clock says', () => {
      const [fewer, more] = [naming('KS'), naming('KS', '5H')].map(({ record }) => record);
      expect(idForImport(more, [{ ...fewer, elapsedMs: 9000 }], isTaken)).toBe('id');
      expect(idForImport({ ...fewer, undos: 1 }, [more], isTaken)).toBeUndefined();
    });

    it('keeps the corrected copy', () => {
      const corrected = naming('KS', '5H').withStartCorrected(
        sketchOfStart(klondike, naming('QS', '5H').record),
      ).record;
      expect(idForImport(corrected, [naming('KS').record], isTaken)).toBe('id');
      expect(idForImport(naming('KS', '5H').record, [corrected], isTaken)).toBeUndefined();
    });

    it('keeps both where the cards were named differently', () => {
      expect(idForImport(naming('KS', '5H', '2D').record, [naming('KS', '6H').record], isTaken)).toMatch(
        /^id~/u,
      );
    });
  });
});
