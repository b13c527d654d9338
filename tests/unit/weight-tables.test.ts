import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { klondikeSubject } from '../../scripts/train/klondike/subject.ts';
import { spiderSubject } from '../../scripts/train/spider/subject.ts';
import { SUM_LIMIT } from '../../src/advice/network/row-sums.ts';
import { parseTable } from '../../src/advice/network/weights.ts';
import { Random } from '../../src/cards/random.ts';
import { klondikeRules } from '../../src/games/klondike/book.ts';
import { DRAWS, PASSES } from '../../src/games/klondike/rules.ts';

const GAMES = 20;
/** Boards that these games do not meet need room too. */
const ROOMY_LIMIT = 0.75 * SUM_LIMIT;

const SUBJECTS = [
  ...DRAWS.flatMap((draw) => PASSES.map((passes) => klondikeSubject(klondikeRules({ draw, passes })))),
  ...[1, 2, 4].map((suits) => spiderSubject({ game: 'spider', suits, scoring: 'none' })),
];

function largestSum({ rows, width }, patterns) {
  const sumOf = (lane) => patterns.reduce((sum, row) => sum + rows[row * width + lane], 0);
  return Math.max(...Array.from({ length: width }, (_, lane) => Math.abs(sumOf(lane))));
}

it.each(SUBJECTS.map((subject) => [subject.file.pathname.split('/').at(-1), subject]))(
  '%s names its training command, and its sums fit their lanes',
  (_, subject) => {
    const text = readFileSync(subject.file, 'utf8');
    expect(text).toMatch(/^\/\/ Made by: npm run train -- /u);
    const weights = parseTable(text.split("'")[1], subject.shape);
    const play = subject.playerWith(weights, 1, new Random(1));
    const examples = Array.from({ length: GAMES }, (__, game) => play(game)).flat();
    expect(Math.max(...examples.map(({ rows }) => largestSum(weights, rows)))).toBeLessThan(ROOMY_LIMIT);
  },
);
