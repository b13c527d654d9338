// The files of tests/data/layouts, each held to the answer that index.tsv gives in words.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { deal, numberedDeck, parseDeal } from '../../src/index.ts';
import { kabal } from '../support/command.ts';
import { jsonLines } from '../support/piped-command.ts';
import { after } from '../support/positions.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { readTsv } from '../support/tsv.ts';

const FOLDER = 'tests/data/layouts';
const INDEX = readTsv(new URL(`../../${FOLDER}/index.tsv`, import.meta.url));
const FREECELL = { game: 'freecell' } as const;
const read = (file: string, rules = {}) => parseDeal(readFileSync(`${FOLDER}/${file}`), rules);
const DEAL_42 = { text: numberedDeck(42).join(' ') };
const SPIDER_TOPS =
  /^[^.]*\.[^.]*\.\.\w+-5S\.\w+-KH\.\w+-2H\.\w+-2D\.\w+-JH\.\w+-6H\.\w+-6H\.\w+-2C\.\w+-KD\.\w+-5D\.1$/u;

const ANSWERS: Record<string, [command: string, ...answers: object[]]> = {
  'freecell-columns-lost.txt': ['solve', { verdict: 'unwinnable' }],
  'freecell-columns-won.txt': ['solve', { verdict: 'winnable' }],
  'freecell-solvitaire.json': ['solve', { verdict: 'unwinnable' }],
  'freecell-midgame.txt': ['solve', { moves: expect.stringMatching(/^(?:\w\w-f ?){6}$/u) }],
  'freecell-card-in-cell.txt': ['solve', { verdict: 'unwinnable' }],
  'spider-columns.txt': ['convert --to position', { text: expect.stringMatching(SPIDER_TOPS) }],
  'spider-long-columns-1-4-7-10.txt': ['convert --to position', { text: expect.stringMatching(SPIDER_TOPS) }],
  'pyramid-triangle.txt': ['solve', { verdict: 'winnable' }],
  'klondike-foundation-key.json': ['convert --to deck', DEAL_42],
  'klondike-sheet.csv': ['convert --to deck', DEAL_42],
  'klondike-longest-first.txt': ['convert --to deck', { error: expect.stringContaining('column by column') }],
  'klondike-wide.csv': ['convert --to deck', DEAL_42],
  'klondike-with-notes.csv': ['convert --to deck', DEAL_42],
  'klondike-comments.txt': ['convert --to deck', DEAL_42, DEAL_42],
};

it.each(INDEX)('answers $file', async ({ file, flags }) => {
  const [command, ...answers] = ANSWERS[file];
  const { stdout } = await kabal(...`${command} ${FOLDER}/${file} --json ${flags}`.trim().split(' '));
  expect(jsonLines(stdout)).toMatchObject(answers);
});

it.each([
  ['freecell-columns-lost.txt', deal(146_692, FREECELL)],
  ['freecell-solvitaire.json', deal(186_216, FREECELL)],
  ['freecell-card-in-cell.txt', after(deal(781_948, FREECELL), '8D-c')],
])('reads %s as its numbered deal', (file, position) => {
  expect(valueOf(read(file, FREECELL))).toEqual(position);
});

it.each([
  ['freecell-midgame.txt', { code: 'other-game', game: 'freecell', line: 1 }],
  ['freecell-solvitaire.json', { code: 'other-game', game: 'freecell' }],
  ['klondike-comments.txt', { code: 'several-deals', count: 2, line: 4 }],
])('refuses %s as one deal of Klondike', (file, problem) => {
  expect(errorOf(read(file))).toMatchObject(problem);
});
