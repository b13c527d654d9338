import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { gameOf } from '../../src/library/lookup.ts';
import { hintWords } from '../../src/wording/en/hints.ts';
import { explainStep } from '../../src/wording/hint.ts';
import { errorOf, valueOf } from '../support/results.ts';
import * as library from '../../src/index.ts';

const { deal, numberedDeck, play, replay } = library;
const page = readFileSync('docs/library.md', 'utf8');
const examples = [...page.matchAll(/^```js\r?\n(.*?)^```/gms)].map(([, code]) => code);

describe('docs/library.md', () => {
  it('has examples that print what their comments say, from the built package', () => {
    expect(examples.length).toBeGreaterThan(0);
    for (const code of examples) {
      const printed = execFileSync(process.execPath, ['--input-type=module'], {
        input: code,
        encoding: 'utf8',
      });
      const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
      expect(printed.trimEnd().split('\n')).toEqual(promised);
    }
  });

  it("lists every code of a hint's reason", () => {
    expect(Object.keys(hintWords.reasons).filter((code) => !page.includes(`\`${code}\``))).toEqual([]);
  });

  it('lists every export', () => {
    expect(Object.keys(library).filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
  });
});

describe('the library', () => {
  it('deals a number and its deck alike', () => {
    expect(deal(numberedDeck(42), { draw: 3 })).toEqual(deal(42, { draw: 3 }));
  });

  it.each([
    [0, {}, 'from 1 to 999999999'],
    ['42', {}, 'parseDeck reads text'],
    [numberedDeck(1).slice(26), {}, '26 cards, not 52'],
    [1, { draw: 2 }, '"draw" takes 1 or 3'],
    [1, { takeback: true }, 'no rule called "takeback"'],
  ])('names the fault in bad arguments %#', (source, rules, message) => {
    expect(() => deal(source, rules)).toThrow(RangeError);
    expect(() => deal(source, rules)).toThrow(message);
  });

  it('returns a malformed move as an error', () => {
    expect(errorOf(play(deal(42), 'XX-1'))).toEqual({ code: 'not-a-move', text: 'XX-1', number: 1 });
    expect(errorOf(replay(deal(42), ['d', null]))).toEqual({ code: 'not-a-move', text: 'null', number: 2 });
  });
});

describe.each(library.GAMES)('$name', ({ game, choices, defaults, presets }) => {
  it('is listed with rules that can be dealt', () => {
    expect(deal(1, { game }).rules).toEqual(defaults);
    expect(['game', ...Object.keys(choices)].toSorted()).toEqual(Object.keys(defaults).toSorted());
    for (const rules of Object.values(presets)) expect(deal(1, rules).rules).toEqual(rules);
    for (const [name, values] of Object.entries(choices)) {
      for (const value of values) expect(() => deal(1, { game, [name]: value })).not.toThrow();
    }
  });

  it('gives each hint the data that its reason is worded from', () => {
    const best = library.hint(deal(1, defaults));
    for (const { because, reason } of [best, ...best.alternatives]) {
      expect(explainStep(gameOf({ game }), { reason: because }, best.prospect, 'en')).toBe(reason);
    }
  });

  it('gets a result from makeDeal', () => {
    const written = library.makeDeal(deal(1, defaults), 'digits');
    expect(written.error).toEqual(
      game === 'klondike' ? undefined : { code: 'no-such-format', format: 'digits', game },
    );
    expect(() => library.makeDeal(deal(1, defaults), 'xml')).toThrow('"format"');
  });
});

describe('a hint with no moves', () => {
  it('has no reason as data', () => {
    const won = valueOf(replay(deal(1), library.solve(deal(1)).moves));
    expect(library.hint(won)).not.toHaveProperty('because');
  });
});

describe('an argument of a wrong type', () => {
  const first = deal(42);
  /** Each function's arguments by name, with a value that it takes. */
  const CALLS = {
    deal: { source: 42, rules: {} },
    numberedDeck: { number: 42 },
    legalMoves: { position: first },
    viewOf: { position: first },
    isWon: { position: first },
    statusOf: { position: first },
    play: { position: first, move: 'd' },
    replay: { position: first, moves: ['d'] },
    solve: { position: first, options: {} },
    solveAsync: { position: first, options: {} },
    hint: { position: first, options: {} },
    rank: { position: first, options: {} },
    autoplay: { position: first, options: {} },
    review: { position: first, moves: [], options: {} },
    describeMoves: { position: first, moves: ['d'], language: 'nb' },
    describeProblem: { problem: { code: 'no-deal' }, language: 'nb' },
    parseDeal: { input: '', rules: {} },
    odds: { sketch: library.sketchOf(first), options: { layouts: 1 } },
    sketchOf: { position: first },
    parseSketch: { input: '', rules: {} },
    makeDeal: { position: first, format: 'deck' },
    parseDeck: { text: '' },
    makeDeck: { deck: ['AS'] },
    parseMoves: { text: '' },
    makeMoves: { moves: ['d'] },
  };
  const EXPORTS = { ...library };
  const HOLLOW = { rules: first.rules, columns: 7 };
  const WRONG = {
    source: [undefined, '42', 42n, [1, 2], {}],
    rules: [null, 3, 'freecell'],
    number: [undefined, '42'],
    position: [undefined, null, 42, 'TC 6S', { ok: true, value: first }, HOLLOW],
    sketch: [undefined, null, 'TC ??', HOLLOW],
    // A move comes from a player, so a bad one is returned.
    move: [],
    moves: [undefined, 'd d', {}],
    options: [null, 5, 'nb'],
    language: [5, { language: 'nb' }],
    problem: [undefined, 'no-deal', { ok: false }, { code: 'nonsense' }, { code: 'not-a-card' }],
    input: [undefined, 42, ['AS'], new ArrayBuffer(2)],
    format: [undefined, 3],
    text: [undefined, 42, ['AS']],
    deck: [undefined, 'AS', [1]],
  };

  it('is tried on every function that takes one', () => {
    const names = Object.keys(library).filter(
      (name) => typeof EXPORTS[name] === 'function' && EXPORTS[name].length > 0,
    );
    expect(names.toSorted()).toEqual(Object.keys(CALLS).toSorted());
  });

  it.each(Object.entries(CALLS))('is named by %s', async (name, fitting) => {
    for (const argument of Object.keys(fitting)) {
      for (const value of WRONG[argument]) {
        const call = async () => EXPORTS[name](...Object.values({ ...fitting, [argument]: value }));
        const error = await call().then(
          () => undefined,
          (thrown) => thrown,
        );
        expect(error, argument).toBeInstanceOf(RangeError);
        expect(error.message).toMatch(
          argument === 'options' ? 'the options' : argument === 'position' ? 'position' : `"${argument}"`,
        );
      }
    }
  });

  it('is not the index that map passes', () => {
    expect([41, 42].map(deal)[1]).toEqual(first);
    expect([numberedDeck(42).join(' ')].map(library.parseDeal)).toEqual([{ ok: true, value: first }]);
    expect([{ code: 'no-deal' }].map(library.describeProblem)).toEqual(['There are no cards to read.']);
  });
});
