import { expect, it } from 'vitest';
import { makeLink } from '../../src/formats/link.ts';
import { bookOf, GAME_IDS } from '../../src/games/books.ts';
import { withoutNewer } from '../../src/session/summary.ts';

it('keeps the summaries of every preset, and of each kind of start', () => {
  const presets = GAME_IDS.flatMap((game) => Object.values(bookOf({ game }).presets));
  const links = presets.map((rules) => makeLink({ kind: 'deal', number: 1 }, rules));
  const summaries = [...links, 'deck=AS', 'position=AS', 'table=AS&game=spider'].map((link) => ({ link }));
  expect(withoutNewer(summaries)).toEqual(summaries);
});

it.each([
  { link: 'deal=1&jokers=2' },
  { link: 'deal=1&draw=2' },
  { link: 'deal=1&game=later' },
  { link: 'deal=1&game=freecell&jokers=2' },
  { link: 'puzzle=1' },
  { link: 'table=AS&game=freecell' },
  { link: 'deal=1', origin: { kind: 'puzzle' } },
])('leaves %j to a later version', (summary) => {
  expect(withoutNewer([summary, { link: 'deal=2' }])).toEqual([{ link: 'deal=2' }]);
});
