import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BOOKS } from '../../src/games/index.ts';

const MAY_NAME_GAMES = /^games\/(?:index\.ts|[^/]+\/)|^library\/released-types|guide\/compare/u;
/** The product's own name, an example in the command's help, and the headings that people and programs write above their cards. */
const HARMLESS = /Klondike solitaire|--game freecell|'Freecells:'|pyramid\(\?:en/giu;

it('names no game outside its folder, but for the list, the comparison and the released types', () => {
  const names = new RegExp(`\\b(?:${BOOKS.map(({ game }) => game).join('|')})`, 'iu');
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.tsx?$/u.test(file) && !MAY_NAME_GAMES.test(file));
  expect(files.length).toBeGreaterThan(100);
  const naming = files.filter((file) =>
    names.test(readFileSync(`src/${file}`, 'utf8').replaceAll(HARMLESS, '')),
  );
  expect(naming).toEqual([]);
});
