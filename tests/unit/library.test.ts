import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as library from '../../src/index.ts';
import { errorOf } from '../support/results.ts';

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
