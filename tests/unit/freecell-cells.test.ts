import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { makeLink, parseLink } from '../../src/formats/link.ts';
import { game } from '../../src/games/freecell/game.ts';
import * as subpath from '../../src/games/freecell/subpath.ts';
import * as library from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { makeBackup, parseBackup } from '../../src/session/backup.ts';
import { Session } from '../../src/session/session.ts';
import { rulesIn, rulesPartOf, summaryOf, withoutNewer } from '../../src/session/summary.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { kabal } from '../support/command.ts';
import { after, numbered, numberedWith, table } from '../support/freecell.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { sessionOf } from '../support/sessions.ts';

const { deal, describeProblem, hint, play, rank, review, solve, statusOf } = library;
const FILLING = ['6S-c', '9C-c', '2H-c', '6H-c'];
const OLD_RULES = { game: 'freecell' };
const FOUR_CELLS = { game: 'freecell', cells: 4 };

const sentencesOf = (result) => ['en', 'nb'].map((language) => describeProblem(errorOf(result), language));
const linkRules = (query: string) => valueOf(parseLink(new URLSearchParams(query))).rules;

describe('FreeCell with fewer cells', () => {
  it.each([
    [1, 'The only cell is taken.', 'Den eneste friplassen er opptatt.'],
    [2, 'Both cells are taken.', 'Begge friplassene er opptatt.'],
    [3, 'All three cells are taken.', 'Alle tre friplassene er opptatt.'],
    [4, 'All four cells are taken.', 'Alle fire friplassene er opptatt.'],
  ])('has room for %i cards, and says so', (cells, ...sentences) => {
    const full = after(deal(1, { game: 'freecell', cells }), FILLING.slice(0, cells));
    expect(sentencesOf(play(full, '6C-c'))).toEqual(sentences);
    expect(library.legalMoves(full).filter((move) => move.endsWith('-c'))).toEqual([]);
  });

  it('refuses a cell that the game lacks, whether or not the others are taken', () => {
    const [open, full] = [numberedWith(1, 2), after(numberedWith(1, 2), FILLING.slice(0, 2))];
    expect(valueOf(play(open, '6S-c2')).cells).toEqual([null, '6S']);
    for (const refused of [play(open, '6S-c3'), play(full, '6C-c4'), play(full, '6S-c3')])
      expect(errorOf(refused)).toEqual({ code: 'no-such-cell', cells: 2 });
    expect(sentencesOf(play(numberedWith(1, 1), '6S-c2'))).toEqual([
      'There is no such cell. This game has only one.',
      'Den friplassen finnes ikke. Denne kabalen har bare én.',
    ]);
  });

  it('moves no longer a run than its cells can carry', () => {
    const withCells = (cells) => ({
      ...table('9H 8S 7D|TC|KC|KD|KH|KS|QC|QD'),
      rules: { game: 'freecell', cells },
      cells: Array(cells).fill(null),
    });
    expect(play(withCells(2), '9H-2').ok).toBe(true);
    expect(errorOf(play(withCells(1), '9H-2'))).toEqual({ code: 'run-too-long', cards: 3, most: 2 });
  });

  it('refuses a position whose cells are not those of its rules', () => {
    expect(() => solve({ ...numbered(1), rules: { game: 'freecell', cells: 2 } })).toThrow('"cells"');
    expect(() => solve({ ...numberedWith(1, 2), rules: OLD_RULES })).toThrow('"cells"');
    expect(() => deal(1, { game: 'freecell', cells: 0 })).toThrow('takes 1 or 2 or 3 or 4');
  });

  it('keeps its first cell at the edge of the table in either hand', () => {
    const [cell] = game.piles(numberedWith(1, 1));
    const { upright } = game.seating;
    expect([false, true].map((isMirrored) => upright.seatOf(cell, isMirrored).lane)).toEqual([0, 7]);
  });

  it('takes the rule from a link and from a flag', async () => {
    const rules = linkRules('deal=1&game=freecell&cells=2');
    expect(rules).toEqual({ game: 'freecell', cells: 2 });
    expect(makeLink({ kind: 'deal', number: 1 }, rules)).toBe('deal=1&game=freecell&cells=2');
    const { stdout } = await kabal(...'solve --game freecell --cells 1 --deal 1 --json'.split(' '));
    expect(JSON.parse(stdout).verdict).toBe('unwinnable');
  });

  it('follows the hints of a lost game to where it is stuck, and never promises a win', () => {
    let movesMade = 0;
    for (const number of [3, 13, 15, 18, 46]) {
      const met = new Set();
      let position = numberedWith(number, 1);
      for (let best = hint(position); best.moves.length > 0; best = hint(position)) {
        expect(best.winChance).toBe(0);
        expect(met.has(JSON.stringify(position))).toBe(false);
        met.add(JSON.stringify(position));
        position = after(position, best.moves.slice(0, 1));
      }
      expect(statusOf(position)).toBe('stuck');
      movesMade += met.size;
    }
    expect(movesMade).toBeGreaterThan(20);
  });

  it('ranks and reviews by its own cells', () => {
    const first = numberedWith(2, 1);
    const { moves } = rank(first);
    const [best, worst] = [moves[0], moves.at(-1)];
    expect([best.winChance, worst.winChance]).toEqual([1, 0]);
    expect(review(first, [worst.move])).toMatchObject({ winnableAtStart: true, lostAt: 1 });
    expect(review(numbered(2), [worst.move])).toMatchObject({ winnableAtStart: true, lostAt: null });
  });
});

describe('FreeCell from before the rule has four cells', () => {
  const now = after(deal(1, FOUR_CELLS), FILLING.slice(0, 3));
  const old = JSON.parse(JSON.stringify({ ...now, rules: OLD_RULES }));
  /** A result may hand back the rules that it was given, or tell the time. */
  const essence = (result) =>
    JSON.stringify(result, (key, value) => (key === 'rules' || key === 'ms' ? undefined : value));

  it.each([
    ...['solve', 'solveAsync', 'hint', 'rank', 'autoplay', 'statusOf', 'legalMoves', 'isWon', 'viewOf'].map(
      (name) => [name],
    ),
    ['play', '6H-c4'],
    ['replay', ['6H-c4']],
    ['review', ['6H-c4']],
    ['describeMoves', ['6H-c4']],
    ['makeDeal', 'deck'],
  ])('in a position given to %s', async (name, ...rest) => {
    const [call, ownCall] = [library, subpath].map((entry) => Reflect.get(entry, name));
    const expected = essence(await call(now, ...rest));
    expect(essence(await call(old, ...rest))).toBe(expected);
    if (ownCall) expect(essence(ownCall(old, ...rest))).toBe(expected);
  });

  it('while a rule that a game has always had may not be left out', () => {
    const spider = deal(1, { game: 'spider' });
    expect(() => solve({ ...spider, rules: { game: 'spider' } })).toThrow('leave out "suits"');
  });

  it('in a link, which stays as it was', () => {
    expect(linkRules('deal=1&game=freecell')).toEqual(FOUR_CELLS);
    expect(makeLink({ kind: 'deal', number: 1 }, FOUR_CELLS)).toBe('deal=1&game=freecell');
  });

  it('in a record, a backup and a summary', () => {
    const record = { ...sessionOf(1, FILLING.join(' '), FOUR_CELLS).record, rules: OLD_RULES };
    const resumed = valueOf(Session.resume(record, gameOf));
    expect(resumed.record.rules).toEqual(FOUR_CELLS);
    const backup = makeBackup({ games: [record], stakes: [], settings: {}, setAside: [] });
    const restored = valueOf(withoutPauses(parseBackup(backup, gameOf, (session) => session.record.rules)));
    expect(restored.games).toEqual([FOUR_CELLS]);
    const summary = { ...summaryOf(resumed), link: 'deal=1&game=freecell' };
    expect(withoutNewer([summary])).toEqual([summary]);
    expect(rulesIn(rulesPartOf(summary.link))).toEqual(FOUR_CELLS);
  });

  it('in a survey, which merges with four cells and not with three', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'kabal-cells-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const survey = JSON.parse(readFileSync(new URL('../data/survey-v1.json', import.meta.url), 'utf8'));
    const mergedWith = (cells: number) => {
      const later = { rules: { game: 'freecell', cells }, planned: [[21, 40]], covered: [[21, 40]] };
      const parts = [{ rules: OLD_RULES }, later].map((part) => JSON.stringify({ ...survey, ...part }));
      const file = join(folder, `${cells}.jsonl`);
      writeFileSync(file, parts.join('\n'));
      return kabal('survey', '--merge', file, '--json');
    };
    const [four, three] = await Promise.all([mergedWith(4), mergedWith(3)]);
    expect(JSON.parse(four.stdout)).toMatchObject({ deals: 40, rules: FOUR_CELLS });
    expect(three.stderr).toContain('The rules differ');
  });
});
