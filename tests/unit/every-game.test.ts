import { describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { makeShareLink, parseLink } from '../../src/formats/link.ts';
import { bookOf, GAME_IDS, LESSON_NAMES, wholeDeckOf } from '../../src/games/books.ts';
import { BOOKS } from '../../src/games/index.ts';
import {
  deal,
  describeMoves,
  hint,
  legalMoves,
  makeMoves,
  parseDeal,
  parseMoves,
  play,
  replay,
  review,
  solve,
  statusOf,
} from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { Session } from '../../src/session/session.ts';
import { hintWords } from '../../src/wording/en/hints.ts';
import { problems } from '../../src/wording/en/problems.ts';
import { readingProblems } from '../../src/wording/en/reading.ts';
import { moveText } from '../../src/wording/line.ts';
import { announceMove } from '../../src/wording/speech.ts';
import { kabal } from '../support/command.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { played, sessionOf } from '../support/sessions.ts';

const ALL_RULES = GAME_IDS.flatMap((game) => Object.entries(bookOf({ game }).presets));
const FIRST_RULES = GAME_IDS.map((game) => [game, Object.values(bookOf({ game }).presets)[0]] as const);

function randomLine(first, length: number) {
  const random = new Random(1);
  const line = [];
  for (let position = first; line.length < length && legalMoves(position).length > 0;) {
    const moves = legalMoves(position);
    const move = moves[random.below(moves.length)];
    line.push({ before: position, move, after: (position = valueOf(play(position, move))) });
  }
  return line;
}

describe.each(ALL_RULES)('%s', (_, rules) => {
  const game = gameOf(rules);
  const line = randomLine(deal(3, rules), 60);
  const moves = line.map(({ move }) => move);

  it('keeps every card on the table, and every legal move within reach of a drag and of words', () => {
    for (const { before, move, after } of line) {
      const piles = game.piles(before);
      expect(new Set(piles.flatMap(({ cards }) => cards.map(({ key }) => key))).size).toBe(
        wholeDeckOf(rules).length,
      );
      expect(game.whyImpossible(after)).toBeUndefined();
      expect(announceMove(game, before, move, after, 'nb')).toMatch(/^(?!.*undefined).*\.$/);
      if (move === 'd') continue;
      const { key, to } = game.locate(before, move);
      const landed = game.piles(after).find(({ cards }) => cards.some((lying) => lying.key === key));
      if (describeMoves(before, [move])[0].text.startsWith('Remove')) expect(landed.kind).toBe('discard');
      expect(
        valueOf(
          game.drop(
            before,
            key,
            piles.find(({ id }) => id === to),
          ),
        ),
      ).toBe(move);
    }
    expect(describeMoves(line[0].before, moves).at(-1).last).toBe(moves.length);
  });

  it('comes back from its notation, its link, its deck line and its record', () => {
    const start = { kind: 'deck', deck: game.numberedDeck(3, rules) };
    expect(valueOf(parseMoves(makeMoves(moves).toLowerCase()))).toEqual(moves);
    expect(valueOf(parseLink(new URLSearchParams(makeShareLink({ start, rules, moves }))))).toEqual({
      start,
      rules,
      moves,
    });
    expect(valueOf(parseDeal(start.deck.join(', ').toLowerCase(), rules))).toEqual(line[0].before);
    expect(errorOf(parseDeal(start.deck.slice(1).join(' '), rules))).toMatchObject({
      code: 'not-a-deck',
      missing: [start.deck[0]],
    });
    const { record } = played(Session.begin(game, start, rules, 'id', 0), moves);
    expect(valueOf(Session.resume(JSON.parse(JSON.stringify(record)), gameOf)).position).toEqual(
      line.at(-1).after,
    );
  });

  it('answers any game’s move with a position or a reason', () => {
    const results = ['d', 'AS-f', '8H-3', '8H-99', '8H-c', '8H-c4', '5:8H-3', '99:8H-3', '6D-7H'].map(
      (move) => play(line[0].before, move),
    );
    expect(results.filter(({ ok, error }) => !ok && error.code === 'foreign-move').length).toBeGreaterThan(0);
  });
});

describe.each(BOOKS)('$game', (book) => {
  const game = gameOf(book);

  it('names each of its presets, rules and values in both languages', () => {
    for (const { presets, rules, lessons = {} } of Object.values(book.names)) {
      expect(Object.keys(presets)).toEqual(Object.keys(book.presets));
      expect(Object.keys(rules).toSorted()).toEqual(Object.keys(book.choices).toSorted());
      expect(Object.keys(lessons)).toEqual(Object.keys(game.lessons ?? {}));
      for (const [rule, values] of Object.entries(book.choices)) {
        const inWords = values.filter((value) => typeof value === 'string');
        expect(Object.keys(rules[rule].values ?? {}).toSorted()).toEqual(inWords.toSorted());
      }
    }
  });

  it('hands over both halves of a feature, or neither', () => {
    expect('judgeFor' in game.adviser).toBe('coach' in game);
    expect('findDeal' in game.adviser).toBe('grades' in game);
  });
});

it('gives no code or lesson to two games', () => {
  // The kit's games have the very same sentences for the codes that they share.
  const codesBySentence = new Map(
    BOOKS.flatMap((book) => {
      const { words, reader } = gameOf(book);
      const sentences = { ...words.en.problems, ...reader.words?.en.problems, ...words.en.reasons };
      return Object.entries(sentences).map(([code, sentence]) => [sentence, code]);
    }),
  );
  const ownCodes = codesBySentence.values();
  const common = Object.keys({ ...problems, ...readingProblems, ...hintWords.reasons });
  for (const names of [[...common, ...ownCodes], LESSON_NAMES])
    expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

describe.each(FIRST_RULES)('%s', (name, rules) => {
  const [number] = gameOf(rules).winnableDeals(rules, 'easy');
  const first = deal(number, rules);

  it('wins a listed deal, in the library and through each command', async () => {
    const ask = async (...args) => JSON.parse((await kabal(...args, '--game', name, '--json')).stdout);
    const { deck } = await ask('deal', String(number));
    const [solved, hinted, survey] = await Promise.all([
      ask('solve', '--deck', deck),
      ask('hint', '--deal', String(number)),
      ask('survey', '--deals', '2', '--from', String(number), '--threads', '1'),
    ]);
    expect(statusOf(valueOf(replay(first, valueOf(parseMoves(solved.moves)))))).toBe('won');
    expect(await ask('replay', '--deal', String(number), '--moves', solved.moves)).toMatchObject({
      status: 'won',
    });
    expect(hinted.moves).toBe(makeMoves(hint(first).moves));
    expect(survey).toMatchObject({ deals: 2, unknown: 0, rules: { game: name } });
  });

  it('is reviewed, and refuses a position with a card missing', () => {
    const moves = solve(first).moves.slice(0, 3);
    expect(review(first, moves)).toMatchObject({ winnableAtStart: true, lostAt: null, complete: true });
    const damaged = JSON.parse(JSON.stringify(first).replace(/"5S/, '"6S'));
    expect(() => solve(damaged)).toThrow('Missing: 5S');
  });
});

it('words a move to the waste as a pair only in a game of pairs', () => {
  const pyramid = gameOf({ game: 'pyramid' });
  const position = valueOf(play(deal(8, { game: 'pyramid' }), 'd'));
  const move = `JD-${position.waste.at(-1)}`;
  expect(moveText(pyramid, position, move, 'en')).toBe(
    'Remove the jack of diamonds and the two of diamonds.',
  );
  expect(moveText({ ...pyramid, wantsPartner: undefined }, position, move, 'en')).toBe(
    'Move the jack of diamonds to the waste.',
  );
});

it('charges a point for each move and each undo in Spider', () => {
  const spider = sessionOf(1, 'd d z', { game: 'spider' });
  expect([spider.score, spider.redo().score]).toEqual([497, 496]);
});

it('refuses the rules of another game', async () => {
  expect(() => deal(1, { game: 'freecell', draw: 3 })).toThrow('FreeCell has no rule called "draw"');
  expect(errorOf(parseLink(new URLSearchParams('game=spider&draw=3')))).toEqual({
    code: 'foreign-rule',
    name: 'draw',
  });
  expect(await kabal('deal', '1', '--game', 'freecell', '--draw', '3')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('FreeCell has no rule --draw'),
  });
});

it('leaves a stored game of an unknown kind to a newer version', () => {
  expect(errorOf(Session.resume({ ...sessionOf(1).record, rules: { game: 'canfield' } }, gameOf)).code).toBe(
    'record-too-new',
  );
});
