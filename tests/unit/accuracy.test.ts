import { describe, expect, it } from 'vitest';
import { playersFor } from '../../bench/players.ts';
import { movesToWeigh } from '../../src/advice/choices.ts';
import { playLine } from '../../src/engine/line.ts';
import { GAME_IDS } from '../../src/games/books.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { unseenCards, viewOf } from '../../src/games/klondike/view.ts';
import { autoplay, deal, legalMoves, parseMoves, review } from '../../src/index.ts';
import { kabal } from '../support/command.ts';
import { after } from '../support/positions.ts';
import { valueOf } from '../support/results.ts';
import { BLUNDERED } from '../support/thrown-away.ts';

const first = deal(BLUNDERED.deal, BLUNDERED.rules);
const blundered = valueOf(parseMoves(BLUNDERED.moves));
const { greedy } = playersFor(first.rules);
const turns = (count: number) => Array(count).fill('d');

describe('the accuracy', () => {
  it('is high for the hints on another seed, and lower for a game that was thrown away', () => {
    expect(review(first, autoplay(first, { seed: 1 }).moves).accuracy).toBeGreaterThan(90);
    expect(review(first, blundered).accuracy).toBeLessThan(80);
  });

  it.each([{ draw: 3 }, { draw: 3, passes: 3, scoring: 'vegas' }])(
    'takes nothing off for following the natural hints under %j',
    (rules) => {
      const start = deal(2, rules);
      expect(review(start, autoplay(start, { style: 'natural' }).moves).accuracy).toBe(100);
    },
  );

  it('does not change when cards that were never seen change places', () => {
    const last = after(first, blundered);
    const neverSeen = unseenCards(viewOf(last));
    const swapped = (card) => (neverSeen.includes(card) ? neverSeen.at(neverSeen.indexOf(card) - 1) : card);
    const columns = first.columns.map((column) => ({ ...column, faceDown: column.faceDown.map(swapped) }));
    const other = { ...first, columns, stock: first.stock.map(swapped) };
    expect(other).not.toEqual(first);
    expect(viewOf(after(other, blundered))).toEqual(viewOf(last));
    expect(review(other, blundered).accuracy).toBe(review(first, blundered).accuracy);
  });

  it('is the same in either style', () => {
    expect(review(first, blundered, { style: 'expert' }).accuracy).toBe(review(first, blundered).accuracy);
  });

  it('is not moved by going round the stock, or by moving a run to and fro', () => {
    const start = deal(3);
    const moves = greedy(start, 1);
    const positions = valueOf(playLine(klondike, start, moves));
    const isBack = (position, line) => {
      const end = playLine(klondike, position, line);
      return end.ok && JSON.stringify(end.value.at(-1).columns) === JSON.stringify(position.columns);
    };
    const toAndFro = (position) =>
      legalMoves(position)
        .flatMap((there) => legalMoves(after(position, [there])).map((back) => [there, back]))
        .find((line) => !line.includes('d') && isBack(position, line)) ?? [];
    const round = ({ pass, stock, waste }) =>
      pass > 1 && waste.length > 0 ? turns(stock.length + waste.length + 1) : [];
    const { accuracy } = review(start, moves);
    expect(accuracy).toBeLessThan(100);
    for (const padding of [round, toAndFro]) {
      const padded = moves.flatMap((move, index) => [...(index % 3 ? [] : padding(positions[index])), move]);
      expect(padded.length).toBeGreaterThan(moves.length);
      expect(review(start, padded).accuracy).toBe(accuracy);
    }
  });

  it('counts a move that turned a card, although the moved card then goes back onto it', () => {
    const start = deal(3);
    const moves = greedy(start, 1);
    const turning = moves.indexOf('2H-5');
    const positions = valueOf(playLine(klondike, start, [...moves.slice(0, turning + 1), '2H-7']));
    const hiddenIn = (position) => position.columns[6].faceDown.length;
    expect(hiddenIn(positions.at(-1))).toBe(hiddenIn(positions[turning]) - 1);
    expect([...movesToWeigh({ ...klondike, adviser: { weigh: true } }, positions).keys()]).toContain(turning);
  });

  it('falls for a promising game that is given up, but not for one that is under way', () => {
    const start = deal(1);
    const opening = autoplay(start).moves.slice(0, 40);
    expect(review(start, opening).accuracy).toBeGreaterThan(90);
    const found = review(start, [...opening, ...turns(50)]);
    expect(found.accuracy).toBeLessThan(60);
    expect(found.skill).toContain('going round the stock');
    expect(review(start, ['d'])).toMatchObject({ accuracy: 100, hadChoice: false });
  });

  it('comes with the mistakes behind it in a game that has no coach', () => {
    const start = deal(5, { game: 'tripeaks' });
    const moves = playersFor(start.rules).random(start, 1);
    const mistakes = review(start, moves).notes.filter(({ kind }) => kind === 'mistake');
    expect(mistakes.length).toBeGreaterThan(0);
    for (const { number, move, better } of mistakes) {
      expect(better[0]).not.toBe(move);
      expect(legalMoves(after(start, moves.slice(0, number - 1)))).toContain(better[0]);
    }
  });

  it('takes nothing off for leaving the last cards to go up', () => {
    const start = deal(1, { game: 'freecell' });
    const found = review(start, autoplay(start).moves.slice(0, -3));
    expect(found).toMatchObject({ accuracy: 100, hadChoice: true });
  });

  it('says so when there was nothing to judge', () => {
    expect(review(first, [])).toMatchObject({
      accuracy: 100,
      hadChoice: false,
      skill: 'There was no real choice to judge.',
    });
  });

  it.each(GAME_IDS.slice(1))('puts the hints above random moves in %s', (game) => {
    const start = deal(5, { game });
    const { blind, random } = playersFor(start.rules);
    const [good, poor] = [blind, random].map((play) =>
      review(start, play(start, 1).slice(0, 130), { maxStates: 3000 }),
    );
    expect(poor.accuracy).toBeGreaterThanOrEqual(0);
    expect(good.accuracy).toBeLessThanOrEqual(100);
    // This deal of Pyramid is as good as lost from the start.
    if (poor.hadChoice) expect(good.accuracy).toBeGreaterThan(poor.accuracy);
    else expect(good.hadChoice).toBe(false);
  });

  it('is in the text of the command, with the luck', async () => {
    const { accuracy } = review(first, blundered);
    const { stdout } = await kabal('review', '--deal', '184', '--draw', '3', '--moves', BLUNDERED.moves);
    expect(stdout).toMatch(new RegExp(`Accuracy +${accuracy} of 100\\.[^]*Luck +The chance was`, 'u'));
  });
});

describe('the line on luck', () => {
  it('calls the cards kind when the hints win a doubtful deal, and unkind when they lose a good one', () => {
    const games = [1, 2, 3, 4, 5, 6].map((number) => {
      const start = deal(number, { draw: 3 });
      const { won, moves } = autoplay(start);
      return { won, ...review(start, moves) };
    });
    const doubtful = games.filter(
      ({ winnableAtStart, winChances: [chance] }) => winnableAtStart && chance > 0.25 && chance < 0.75,
    );
    expect(new Set(doubtful.map(({ won }) => won)).size).toBe(2);
    for (const { won, luck } of doubtful) expect(luck).toContain(won ? 'were kind' : 'were unkind');
  });

  it('gives luck no part with open cards, in Norwegian too', () => {
    const open = deal(1, { game: 'freecell' });
    expect(review(open, [], { language: 'nb' }).luck).toContain('Alle kortene lå åpent');
  });
});
