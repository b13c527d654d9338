import { describe, expect, it } from 'vitest';
import { appraise } from '../../src/advice/appraise.ts';
import { review } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { loadLessonFor } from '../../src/loading/lesson-for.ts';
import { appraisalOf } from '../../src/session/appraisal.ts';
import { makeBackup, parseBackup } from '../../src/session/backup.ts';
import { awaitingAppraisal, progressOf } from '../../src/session/progress.ts';
import { summaryOf } from '../../src/session/summary.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { valueOf } from '../support/results.ts';
import { played, sessionOf } from '../support/sessions.ts';
import { BLUNDERED } from '../support/thrown-away.ts';

const session = sessionOf(BLUNDERED.deal, BLUNDERED.moves, BLUNDERED.rules);
const { record, positions, moves } = session;
const appraisal = appraisalOf(record, withoutPauses(appraise(gameOf(record.rules), { positions, moves })));

describe('an appraisal', () => {
  it('holds the accuracy and the mistakes of the review', () => {
    const { accuracy, notes } = review(positions[0], moves);
    const { number, move, advice, better } = notes.find((note) => note.number === 13);
    expect(appraisal.accuracy).toBe(accuracy);
    expect(appraisal.mistakes).toContainEqual({ number, move, cause: advice, better });
  });

  it('stays on the summary until the line changes', () => {
    const earlier = { ...summaryOf(session), appraisal };
    expect(summaryOf(session.withHelp(), earlier).appraisal).toBe(appraisal);
    expect(summaryOf(played(session, 'd'), earlier).appraisal).toBeUndefined();
    expect(summaryOf(session.undo(), earlier).appraisal).toBeUndefined();
  });

  it('has a lesson for every kind of mistake with a name', async () => {
    const lessonFor = await loadLessonFor(record.rules);
    for (const cause of Object.keys(session.game.coach.causes.en))
      expect(session.game.lessons).toHaveProperty(lessonFor[cause]);
  });
});

describe('a backup with appraisals', () => {
  const backupWith = (appraisals) =>
    makeBackup({ games: [record], stakes: [], settings: {}, setAside: [], appraisals });
  const parse = (text: string) => valueOf(withoutPauses(parseBackup(text, gameOf, (game) => game.record)));

  it('is of version 3, and comes back whole', () => {
    const text = backupWith({ [record.id]: appraisal });
    expect(JSON.parse(text).version).toBe(3);
    expect(JSON.parse(makeBackup(parse(text)))).toEqual(JSON.parse(text));
    expect(JSON.parse(backupWith({})).version).toBe(1);
  });

  const [mistake] = appraisal.mistakes;
  it.each([
    ['damaged', 'good'],
    ['out of range', { ...appraisal, accuracy: 140 }],
    ['newer', { ...appraisal, version: 2 }],
    ['about other moves', { ...appraisal, line: 1 }],
    ['about a move that was not made', { ...appraisal, mistakes: [{ ...mistake, number: 999 }] }],
    ['for an illegal move', { ...appraisal, mistakes: [{ ...mistake, better: ['KS-f'] }] }],
  ])('keeps the game, but not an appraisal that is %s', (_, bad) => {
    const { games, appraisals } = parse(backupWith({ [record.id]: bad }));
    expect(games).toEqual([record]);
    expect(appraisals).toEqual({});
  });

  it('keeps the games when the appraisals are no list at all', () => {
    expect(parse(backupWith('none')).games).toEqual([record]);
  });
});

const game = (at: number, more = {}) => ({
  id: `${at}`,
  link: `deal=${at}`,
  createdAt: at,
  outcome: 'open',
  ...more,
});
const judged = (at: number, accuracy, causes = [], more = {}) =>
  game(at, {
    appraisal: { accuracy, blindWon: true, mistakes: causes.map((cause) => ({ cause })) },
    ...more,
  });

describe('the progress', () => {
  it('compares the last ten games with the ten before', () => {
    const games = Array.from({ length: 25 }, (_, at) => judged(at, at < 15 ? 60 : 72));
    expect(progressOf(games, new Set(), undefined).form).toEqual({ accuracy: 72, games: 10, change: 12 });
    expect(progressOf(games.slice(10), new Set(), undefined).form.change).toBeUndefined();
  });

  it('leaves out replays, lessons and the deal in play, and from the trend a game with no choice', () => {
    const games = [
      judged(1, 80, ['look-ahead', 'look-ahead', 'look-ahead', 'keep-down'], { outcome: 'won' }),
      judged(2, undefined, ['keep-down', 'use-stock']),
      judged(3, 10, ['use-stock', 'use-stock']),
      judged(4, 10, [], { uncounted: true }),
      judged(5, 10),
      game(6),
    ];
    expect(progressOf(games, new Set(['3']), { link: 'deal=5' })).toMatchObject({
      accuracies: [80],
      commonestMistake: { cause: 'keep-down', count: 2 },
      deals: 2,
      won: 1,
      blindWon: 2,
    });
  });

  it('awaits the latest games first, a hundred back, and none that must be left alone', () => {
    const apart = [
      game(200),
      game(201, { uncounted: true }),
      game(202, { isPartlyUnknown: true }),
      judged(203, 50),
    ];
    const games = [...Array.from({ length: 150 }, (_, at) => game(at)), ...apart];
    const ids = awaitingAppraisal(games, { link: 'deal=200' }).map(({ id }) => Number(id));
    expect(ids).toEqual(Array.from({ length: 99 }, (_, back) => 149 - back));
  });
});
