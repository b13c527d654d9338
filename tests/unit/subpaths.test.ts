import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, describe, expect, it } from 'vitest';
import { ROOT } from '../../scripts/run.mjs';
import { valueOf } from '../support/results.ts';
import * as library from '../../src/index.ts';

const MOST_BYTES = 45_000;
const SEARCH_CODE = /[\\/](?:solver|search|advice)[\\/]/u;

const project = mkdtempSync(join(tmpdir(), 'kabal-subpaths-'));
mkdirSync(join(project, 'node_modules'));
symlinkSync(ROOT, join(project, 'node_modules', 'sjuerkabal'), 'junction');
afterAll(() => rmSync(project, { recursive: true }));

function saved(name: string, code: string): string {
  writeFileSync(join(project, name), code);
  return join(project, name);
}

/** In a process of its own, since this one has every game loaded. */
const printedBy = (file: string) => JSON.parse(execFileSync(process.execPath, [file], { encoding: 'utf8' }));

/** `modules` has all that were reached, also those that tree-shaking then dropped. */
async function bundle(input: string) {
  const modules: string[] = [];
  const { output } = await build({
    configFile: false,
    root: project,
    logLevel: 'error',
    plugins: [{ name: 'list-modules', moduleParsed: ({ id }) => void modules.push(id) }],
    build: { write: false, rolldownOptions: { input } },
  });
  return { code: output[0].code, modules, files: output.length };
}

describe.each(library.GAMES)('sjuerkabal/$game', ({ game }) => {
  const program = saved(
    `${game}.mjs`,
    `import { deal, isWon, legalMoves, play, replay, viewOf } from 'sjuerkabal/${game}';
    const [move] = legalMoves(viewOf(deal(42)));
    const next = play(deal(42), move).value;
    console.log(JSON.stringify([next, viewOf(next), isWon(next), replay(deal(42), [move, 'XX'])]));`,
  );
  const first = library.deal(42, { game });
  const [move] = library.legalMoves(first);
  const next = valueOf(library.play(first, move));
  const expected = [next, library.viewOf(next), false, library.replay(first, [move, 'XX'])];

  it('works alone in Node, as the main entry does', () => {
    expect(printedBy(program)).toEqual(expected);
  });

  it("works bundled, and reaches no solver, no weights and no other game's play", async () => {
    const { code, modules } = await bundle(program);
    expect(printedBy(saved(`${game}-bundled.mjs`, code))).toEqual(expected);
    expect(modules.filter((id) => SEARCH_CODE.test(id))).toEqual([]);
    expect(
      modules.flatMap((id) => /games\/([\w-]+)\/(?:referee|patience)\.js$/u.exec(id)?.[1] ?? []),
    ).toEqual([game]);
    expect(code.length).toBeLessThan(MOST_BYTES);
  });

  it('has the same few exports as the others', async () => {
    const subpath = await import(`../../dist/games/${game}/subpath.js`);
    expect(Object.keys(subpath).toSorted()).toEqual([
      'deal',
      'isWon',
      'legalMoves',
      'play',
      'replay',
      'viewOf',
    ]);
  });
});

it('has a main entry that can be required, and bundled into one file', async () => {
  const required = saved('main.cjs', "console.log(JSON.stringify(require('sjuerkabal').deal(42)));");
  expect(printedBy(required)).toEqual(library.deal(42));
  const { files } = await bundle(saved('main.mjs', "import * as all from 'sjuerkabal'; console.log(all);"));
  expect(files).toBe(1);
});

describe('a subpath', async () => {
  const { deal, ...others } = await import('../../src/games/spider/subpath.ts');

  it('takes its own rules, and not the index that map passes', () => {
    expect(deal(1, { suits: 4 })).toEqual(library.deal(1, { game: 'spider', suits: 4 }));
    expect([1, 2].map(deal)[1]).toEqual(deal(2));
  });

  it.each([
    [1, { game: 'klondike' }, 'The rule "game" takes spider, not "klondike"'],
    [1, { draw: 3 }, 'Spider has no rule called "draw"'],
    [1, null, 'The argument "rules"'],
    [library.numberedDeck(1), {}, '52 cards, not 104'],
  ])('names the fault in a deal %#', (source, rules, message) => {
    expect(() => deal(source, rules)).toThrow(message);
  });

  it.each(Object.entries(others))("refuses another game's position in %s", (name, use) => {
    const moves = name === 'play' ? 'd' : [];
    expect(() => use(library.deal(1), moves)).toThrow('a position of "spider", not of "klondike"');
    expect(() => use(undefined, moves)).toThrow('The argument "position"');
  });
});
