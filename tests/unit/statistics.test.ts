import { describe, expect, it } from 'vitest';
import { rulesOf } from '../../src/games/books.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { LESSONS } from '../../src/games/klondike/lessons.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { Session } from '../../src/session/session.ts';
import { statisticsOf as underRules } from '../../src/session/statistics.ts';
import { summaryOf } from '../../src/session/summary.ts';
import { played, sessionOf } from '../support/sessions.ts';

const statisticsOf = (games, inPlay?) => underRules(games, rulesOf(), inPlay);

/** Games in order of play: the deal's letter, then + for a win, ? for a win with help, or - for a loss. */
function gamesOf(text: string, changes = {}) {
  return text.split(' ').map(([deal, end], index) => ({
    id: String(index),
    link: deal,
    createdAt: index,
    outcome: end === '-' ? 'open' : 'won',
    assisted: end === '?' || undefined,
    winnable: end === '-' ? undefined : true,
    elapsedMs: 9000 - index * 1000,
    score: end === '-' ? -12 : 200 + index,
    ...changes[index],
  }));
}

describe('statistics', () => {
  it('count each attempt once, and tell help and replays apart', () => {
    const figures = statisticsOf(gamesOf('a+ b- b+ a+ c?').toReversed());
    expect(figures).toMatchObject({
      played: 5,
      won: 4,
      wonWithHelp: 1,
      replaysWon: 2,
      bestTimeMs: 9000,
      bestScore: 200,
    });
    expect([...figures.replayIds]).toEqual(['2', '3']);
    expect(figures.totals).toEqual([200, 188, 390, 593, 797]);
  });

  it.each([
    ['a+ b+ c- d+', 1, 2],
    ['a+ b? c+', 2, 2],
    ['a+ b- b+ c+', 1, 1],
    ['a+ a- b+', 2, 2],
  ])('give %s a streak of %i and a best of %i', (games, streak, longestStreak) => {
    expect(statisticsOf(gamesOf(games))).toMatchObject({ streak, longestStreak });
  });

  it('weigh wins against the deals that could be won', () => {
    const games = gamesOf('a+ b- c- d- e- e+', {
      1: { winnable: true },
      2: { winnable: false },
      3: { winnable: null },
    });
    expect(statisticsOf(games)).toMatchObject({ winnable: 3, winnableWon: 1, undecided: 1 });
  });

  it('let the game on the table end no streak and reveal no verdict', () => {
    const games = gamesOf('a+ b-', { 1: { winnable: true } });
    expect(statisticsOf(games, games[1])).toMatchObject({ played: 2, streak: 1, winnable: 1, undecided: 0 });
  });

  it('keep an old lost game in the streaks when it is taken up again', () => {
    const games = gamesOf('a+ b+ c- d+ e+');
    expect(statisticsOf(games, games[2])).toMatchObject({ streak: 2, longestStreak: 2 });
  });

  it('take Spider’s best score from wins without help, since it starts at 500', () => {
    const spider = rulesOf({ game: 'spider' });
    const abandoned = summaryOf(sessionOf(1, 'd', spider));
    expect([abandoned.score, underRules([abandoned], spider).bestScore]).toEqual([499, undefined]);
    const games = gamesOf('a- b+ c?', { 0: { score: 499 }, 2: { scoreBeforeHelp: 500 } });
    expect(underRules(games, spider).bestScore).toBe(201);
  });
});

describe('a summary', () => {
  const { start, rules, follow } = LESSONS['first-game'];
  const fresh = (beginning) => Session.begin(klondike, start, rules, 'id', 0, beginning);

  it('counts a win from the moment it is certain, whatever is done next', () => {
    expect(summaryOf(played(fresh(), follow.slice(0, -1))).outcome).toBe('open');
    const certain = played(fresh(), follow);
    const [leftAtOnce, undone] = [certain, certain.undo()].map(
      (game) => Session.resume(game.record, gameOf).value,
    );
    expect([leftAtOnce, undone].map((game) => summaryOf(game).outcome)).toEqual(['certain', 'certain']);
    expect(statisticsOf([summaryOf(certain)])).toMatchObject({ won: 1, bestTimeMs: undefined });
    expect(summaryOf(certain.branch(3, 'other', 1)).outcome).toBe('open');
  });

  it('keeps lessons and other people’s games out of the figures', () => {
    const games = [{ origin: { kind: 'lesson', name: 'first-game' } }, { shared: true }].map((how) =>
      summaryOf(played(fresh(how), follow)),
    );
    expect(statisticsOf(games).played).toBe(0);
  });

  it('keeps the score that was reached before any help as a best', () => {
    const helped = played(sessionOf(42, 'AC-f', { scoring: 'vegas' }).withHelp(), '9H-1 AS-f');
    expect([helped.score, statisticsOf([summaryOf(helped)]).bestScore]).toEqual([-42, -47]);
  });

  it('keeps the solver’s verdict from move to move', () => {
    const earlier = { ...summaryOf(sessionOf(1, 'd')), winnable: false };
    expect(summaryOf(sessionOf(1, 'd d'), earlier).winnable).toBe(false);
  });
});
