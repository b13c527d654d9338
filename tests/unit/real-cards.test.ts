import { describe, expect, it } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.ts';
import { namedIn } from '../../src/engine/sketch.ts';
import { illegalMoveIn, makeShareLink, parseLink } from '../../src/formats/link.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import {
  layoutOfSketch,
  sketchOf as sketchOfLayout,
  withTurnedCardsOf,
} from '../../src/games/klondike/sketch.ts';
import { viewOf } from '../../src/games/klondike/view.ts';
import { autoplay, deal, PRESETS } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { supersedes } from '../../src/session/lineage.ts';
import { Session } from '../../src/session/session.ts';
import { after } from '../support/positions.ts';
import { errorOf, valueOf } from '../support/results.ts';
import { played } from '../support/sessions.ts';

const lying = (position) => klondike.piles(position).flatMap(({ cards }) => cards);

/** Names what a person would see on the real table. */
function lookedAt(session: Session, real): Session {
  let game = session;
  for (const [index, { card, known }] of lying(real).entries()) {
    if (known && !game.record.named.includes(card))
      game = game.withCardNamed(lying(game.position)[index].card, card);
  }
  return game;
}

const blank = (rules) =>
  Session.begin(klondike, { kind: 'deck', deck: ORDERED_DECK }, rules, 'id', 0, { named: [] });

it.each([PRESETS.classic, PRESETS.drawThree])(
  'shows the hints all and only what the real table does, in draw $draw',
  (rules) => {
    let real = deal(3, rules);
    let game = lookedAt(blank(rules), real);
    expect(blank(rules).awaitsName).toBe(true);
    expect(game.record.named).toHaveLength(7);
    for (const move of autoplay(real).moves) {
      real = after(real, [move]);
      game = lookedAt(played(game, [move]), real);
      expect(game.awaitsName).toBe(false);
      expect(viewOf(game.position)).toEqual(viewOf(real));
    }
    expect(valueOf(Session.resume(game.record, gameOf)).position).toEqual(game.position);
  },
);

it('mends a slip, and takes back only the moves that the right card does not allow', () => {
  const real = deal(42);
  const game = lookedAt(played(lookedAt(blank(PRESETS.classic), real), 'd 9H-1'), after(real, 'd 9H-1'));
  expect(valueOf(game.withCardCorrected('9H', '9D')).moves).toEqual(['d', '9D-1']);
  const mended = valueOf(game.withCardCorrected('9H', '9S'));
  expect(supersedes(mended.record, game.record)).toBe(true);
  expect(mended.moves).toEqual(['d']);
  expect(mended.position.columns[6].faceUp).toEqual(['9S']);
  expect(mended.record.named).not.toContain('9H');
});

it('refuses a correction that would break a run of the starting position', () => {
  const layout = after(deal(42), '9H-1');
  const game = Session.begin(klondike, { kind: 'position', layout }, PRESETS.classic, 'id', 0, {
    named: ['TC', '9H'],
  });
  expect(errorOf(game.withCardCorrected('9H', '5D')).code).toBe('broken-run');
});

describe('a position that is corrected after play has begun', () => {
  const real = after(deal(42), 'AC-f');
  const right = sketchOfLayout(real);
  const entered = (sketch) => ({
    layout: valueOf(layoutOfSketch(sketch, PRESETS.classic)),
    named: namedIn(sketch),
  });
  const withHidden = (column, faceDown) => ({
    ...right,
    columns: right.columns.with(column, { ...right.columns[column], faceDown }),
  });
  const corrected = (game, sketch) => {
    const { layout, named } = withTurnedCardsOf(
      { layout: game.record.start.layout, named: game.record.named },
      entered(sketch),
    );
    return game.withStartCorrected({ kind: 'position', layout }, named);
  };
  const begun = (sketch) => {
    const { layout, named } = entered(sketch);
    let game = Session.begin(klondike, { kind: 'position', layout }, PRESETS.classic, 'id', 0, { named });
    game = played(game, '9H-1');
    game = played(game.withCardNamed(game.position.columns[6].faceUp[0], 'AS'), 'd');
    return game.withCardNamed(game.position.waste[0], '8C');
  };

  it('keeps the moves, and the cards that they turned up', () => {
    const slip = begun(withHidden(3, 4));
    const mended = corrected(slip, right);
    expect(viewOf(mended.position)).toEqual(viewOf(after(real, '9H-1 d')));
    expect(valueOf(Session.resume(mended.record, gameOf)).position).toEqual(mended.position);
    expect([supersedes(mended.record, slip.record), supersedes(slip.record, mended.record)]).toEqual([
      true,
      false,
    ]);
  });

  it('goes back to ask for a card that turns out to lie elsewhere', () => {
    const mended = corrected(begun(right), { ...right, foundationTops: ['AC', 'AS'] });
    expect([mended.moves, mended.canRedo, mended.awaitsName]).toEqual([['9H-1'], false, true]);
  });
});

it('refuses a link whose moves are not legal', () => {
  const linkWith = (moves) => valueOf(parseLink(new URLSearchParams(`deal=42&moves=${moves}`)));
  expect(illegalMoveIn(linkWith('d.KS-f'), klondike)).toMatchObject({ code: 'illegal-move', number: 2 });
  expect(illegalMoveIn(linkWith('d.d'), klondike)).toBeUndefined();
});

it('shares a game with its moves and without its unknown cards', () => {
  const { record, moves } = played(lookedAt(blank(PRESETS.classic), deal(42)), '9H-1');
  const { start, rules, named } = record;
  expect(valueOf(parseLink(new URLSearchParams(makeShareLink({ ...record, moves }))))).toEqual({
    start,
    rules,
    named,
    moves,
  });
});

it.each([
  ['deal=42&moves=up', 'not-a-move'],
  ['moves=d', 'needs-cards'],
  ['deal=42&named=AS', 'needs-cards'],
])('refuses the link %s', (query, code) => {
  expect(errorOf(parseLink(new URLSearchParams(query))).code).toBe(code);
});

it('refuses a table that has too many cards, or leaves too many for the stock', () => {
  const sketchOf = (faceDown, foundationTops) => ({
    columns: ['AC', '2C', '3C', '4C', '5C', '6C', '7C'].map((card) => ({ faceDown, faceUp: [card] })),
    foundationTops,
    waste: [],
  });
  expect(valueOf(layoutOfSketch(sketchOf(3, ['2H']), PRESETS.classic)).stock).toHaveLength(22);
  expect(errorOf(layoutOfSketch(sketchOf(1, []), PRESETS.classic))).toEqual({
    code: 'too-many-left',
    count: 38,
  });
  expect(errorOf(layoutOfSketch(sketchOf(6, ['KH']), PRESETS.classic))).toMatchObject({
    code: 'not-a-deck',
    count: 62,
  });
});
