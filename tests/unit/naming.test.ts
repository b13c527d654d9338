import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { layoutOf, looseCards, withCards } from '../../src/engine/layout.ts';
import { layoutProblem } from '../../src/engine/outline.ts';
import { sketchAt } from '../../src/engine/stand-ins.ts';
import { faultIn, makeShareLink, parseLink } from '../../src/formats/link.ts';
import { GAME_IDS } from '../../src/games/books.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { autoplay, deal, makeDeck, numberedDeck } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { makeBackup, parseBackup } from '../../src/session/backup.ts';
import { supersedes } from '../../src/session/lineage.ts';
import { sketchOfStart } from '../../src/session/naming.ts';
import { Session } from '../../src/session/session.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { afterSomePlay, entered, lookedAt, seenOf } from '../support/known.ts';
import { after } from '../support/positions.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { played } from '../support/sessions.ts';

const RULES = [...GAME_IDS.map((game) => ({ game })), { draw: 3 }, { game: 'spider', suits: 4 }];
const linkOf = (query) => parseLink(new URLSearchParams(query));

describe.each(RULES)('a game of %j from another table', (rules) => {
  const game = gameOf(deal(3, rules).rules);
  const faceUp = (position) => ({ ...seenOf(position), rules: undefined });

  it('asks for just the cards that turn up, and then shows the same table', () => {
    let real = deal(3, rules);
    let session = entered(seenOf(real));
    for (const move of autoplay(real).moves.slice(0, 80)) {
      const before = session;
      real = after(real, [move]);
      session = lookedAt(played(session, [move]), real);
      expect(faceUp(session.position)).toEqual(faceUp(real));
      expect([supersedes(session.record, before.record), supersedes(before.record, session.record)]).toEqual([
        true,
        false,
      ]);
    }
    expect(valueOf(Session.resume(session.record, gameOf)).position).toEqual(session.position);
  });

  it('travels in a link and a backup from the middle of a game, with its unknown cards', () => {
    const real = afterSomePlay(deal(3, rules), 14);
    const { record, position } = entered(seenOf(real));
    expect(record.start.kind).toBe('position');
    expect(layoutProblem(layoutOf(game, real), game.outline(real.rules))).toBeUndefined();
    const link = valueOf(linkOf(makeShareLink({ ...record, moves: [] })));
    expect(faultIn(link, game)).toBeUndefined();
    const opened = Session.begin(game, link.start, link.rules, 'id', 0, { named: link.named });
    expect(sketchAt(game, opened.position, link.named)).toEqual(sketchAt(game, position, record.named));
    const backup = makeBackup({ games: [record], stakes: [], settings: {}, setAside: [] });
    expect(valueOf(withoutPauses(parseBackup(backup, gameOf, (session) => session.record))).games).toEqual([
      record,
    ]);
  });
});

it('never lets a stand-in finish a suit in Spider', () => {
  const run = 'KQJT98765432'.split('').map((rank) => `${rank}S`);
  const others = Array.from({ length: 9 }, (_, at) => ({
    faceDown: Array(at < 6 ? 4 : 3).fill(null),
    faceUp: ['5S'],
  }));
  const { rules, foundations } = seenOf(deal(1, { game: 'spider' }));
  const columns = [
    { faceDown: [], faceUp: run },
    ...others.map((column, at) => ({ ...column, faceUp: [run[at]] })),
  ];
  const session = entered({ rules, foundations, columns, stock: Array(50).fill(null), waste: [], pass: 1 });
  expect(session.position.stock[0]).toMatch(/^AS/u);
  const dealt = played(session, 'd');
  expect(dealt.position.finished).toEqual([]);
  expect(dealt.withCardNamed(dealt.cardsToName[0].lying.key, 'AS').position.finished).toHaveLength(13);
});

it('asks for a card of the waste that was never entered only when it comes on top', () => {
  const real = after(deal(42, { draw: 3 }), 'd');
  const session = entered({ ...seenOf(real), waste: [null, null, 'JD'] });
  expect(session.awaitsName).toBe(false);
  expect(played(session, 'd').cardsToName.map(({ index }) => index)).toEqual([3, 4, 5]);
});

describe('a correction', () => {
  const real = deal(42);
  const session = lookedAt(
    played(lookedAt(played(entered(seenOf(real)), 'd'), after(real, 'd')), '9H-1'),
    after(real, 'd 9H-1'),
  );
  const sketch = sketchOfStart(klondike, session.record);
  const swapped = (wrong, right) =>
    withCards(
      sketch,
      looseCards(sketch).map((card) => (card === wrong ? right : card)),
    );

  it('renames the moves of the card, and takes back only those that it does not allow', () => {
    expect(session.withStartCorrected(swapped('9H', '9D')).moves).toEqual(['d', '9D-1']);
    const mended = session.withStartCorrected(swapped('9H', '9S'));
    expect([mended.moves, mended.position.columns[6].faceUp]).toEqual([['d'], ['9S']]);
    expect([supersedes(mended.record, session.record), supersedes(session.record, mended.record)]).toEqual([
      true,
      false,
    ]);
  });

  it('goes back to ask for a card that is no longer known', () => {
    const mended = session.withStartCorrected(swapped('8C', null));
    expect([mended.moves, mended.canRedo, mended.awaitsName]).toEqual([['d'], false, true]);
  });
});

it('opens the stored positions of every game', () => {
  const records = JSON.parse(
    readFileSync(new URL('../data/record-v1-positions.json', import.meta.url), 'utf8'),
  );
  expect(records.map(({ rules }) => rules.game)).toEqual(GAME_IDS.slice(0, 8));
  for (const record of records) {
    const real = afterSomePlay(deal(3, record.rules), 14);
    const { game, position } = valueOf(Session.resume(record, gameOf));
    expect({ rules: record.rules, ...sketchAt(game, position, record.named) }).toEqual(seenOf(real));
  }
});

it('sets aside a stored position that its game cannot have', () => {
  const { record } = entered(seenOf(afterSomePlay(deal(3, { game: 'golf' }), 14)));
  expect(errorOf(Session.resume({ ...record, rules: { game: 'yukon' } }, gameOf)).code).toBe(
    'record-damaged',
  );
});

it('refuses a link whose moves are not legal', () => {
  const faultWith = (moves) => faultIn(valueOf(linkOf(`deal=42&moves=${moves}`)), klondike);
  expect(faultWith('d.KS-f')).toMatchObject({ code: 'illegal-move', number: 2 });
  expect(faultWith('d.d')).toBeUndefined();
});

it('reads a link that lists the known cards', () => {
  const link = valueOf(linkOf(`deck=${makeDeck(numberedDeck(42))}&named=TCAC`));
  expect(makeShareLink(link)).toBe(`deck=TC${'??'.repeat(6)}AC${'??'.repeat(44)}`);
});

it.each([
  ['deal=42&moves=up', 'not-a-move'],
  ['moves=d', 'needs-cards'],
  ['deal=42&named=AS', 'needs-cards'],
  [`deck=${ORDERED_DECK.slice(2).join('')}??`, 'not-a-deck'],
  [`deck=${ORDERED_DECK.slice(2).join('')}KS??`, 'not-a-deck'],
])('refuses the link %s', (query, code) => {
  expect(errorOf(linkOf(query)).code).toBe(code);
});
