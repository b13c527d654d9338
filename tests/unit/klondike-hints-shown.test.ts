import { expect, it } from 'vitest';
import { STYLES } from '../../src/advice/advice.ts';
import { planLeft } from '../../src/advice/following.ts';
import { rankOf } from '../../src/cards/card.ts';
import { movedCard } from '../../src/engine/move.ts';
import { firstPosition } from '../../src/engine/start.ts';
import type { OwnReason } from '../../src/games/klondike/codes.ts';
import { game as klondike } from '../../src/games/klondike/game.ts';
import { LESSONS } from '../../src/games/klondike/lessons.ts';
import { unseenCards, viewOf } from '../../src/games/klondike/view.ts';
import { deal, hint, legalMoves, PRESETS } from '../../src/index.ts';
import { instruct } from '../../src/wording/deed.ts';
import { adviceOn } from '../support/advice.ts';
import { COMMON_CLAIMS, guestsOf, isHome } from '../support/common-claims.ts';
import { describeHintsShown } from '../support/hints-shown.ts';
import { after, hiddenCount } from '../support/positions.ts';
import { itSpreadsItsReasons } from '../support/reason-shares.ts';

const hiddenIn = (position, column) => position.columns[column - 1].faceDown.length;
const playsOf = (position, card) => legalMoves(position).filter((move) => move.startsWith(`${card}-`));
const topsOf = ({ columns }) => columns.map(({ faceUp }) => faceUp.at(-1));
const basesOf = ({ columns }) =>
  columns.filter(({ faceDown }) => faceDown.length).map(({ faceUp }) => faceUp[0]);
const unseenIn = (position) => unseenCards(viewOf(position));
const turnsNothing = (position) =>
  legalMoves(position).every((move) => hiddenCount(after(position, [move])) === hiddenCount(position));
const turnsToNewCards = ({ start, step }) =>
  step.moves.join() === 'd' && start.pass === 1 && start.stock.length > 0;

function comesUp(first, card) {
  let position = first;
  for (let turns = 0; turns < 60 && legalMoves(position).includes('d'); turns++) {
    if (position.waste.at(-1) === card) return true;
    position = after(position, 'd');
  }
  return position.waste.at(-1) === card;
}

const CLAIMS: Record<OwnReason['code'] | 'makes-host', (facts, reason) => boolean> = {
  'look-through': ({ start, played }) => start.pass === 1 && played.pass === 1 && played.stock.length === 0,
  'nothing-turns': ({ start }) => turnsNothing(start),
  'hopes-for-ace': (facts) =>
    turnsToNewCards(facts) && unseenIn(facts.start).some((card) => rankOf(card) === 1),
  'hopes-for-host': (facts, { card }) =>
    turnsToNewCards(facts) &&
    basesOf(facts.start).includes(card) &&
    playsOf(facts.start, card).length === 0 &&
    unseenIn(facts.start).some((host) => guestsOf(host).includes(card)) &&
    topsOf(facts.start).some((top) =>
      top ? guestsOf(top).some((host) => guestsOf(host).includes(card)) : rankOf(card) === 12,
    ),
  'look-first': (facts, { card }) => turnsToNewCards(facts) && playsOf(facts.start, card).length > 0,
  'leave-card': ({ start, move }, { card }) => move === 'd' && playsOf(start, card).length > 0,
  'comes-again': (facts, { card }) =>
    turnsToNewCards(facts) && playsOf(facts.start, card).length > 0 && comesUp(facts.played, card),
  'no-help-yet': ({ start }, { card }) =>
    playsOf(start, card).length > 0 &&
    playsOf(start, card).every((play) => turnsNothing(after(start, [play]))),
  'king-can-wait': ({ start }, { card }) =>
    start.waste.at(-1) === card &&
    rankOf(card) === 13 &&
    unseenIn(start).some((other) => rankOf(other) === 13),
  'would-shift': ({ start }, { card }) =>
    start.waste.at(-1) === card && start.rules.draw === 3 && start.stock.length > 0,
  'keep-down': ({ start }, { card }) =>
    playsOf(start, card).includes(`${card}-f`) && guestsOf(card).some((guest) => !isHome(start, guest)),
  'no-king-ready': ({ start }, { column, card }) =>
    hiddenIn(start, column) === 0 &&
    start.columns[column - 1].faceUp[0] === card &&
    playsOf(start, card).length > 0 &&
    ![...basesOf(start), start.waste.at(-1)].some((each) => each?.startsWith('K')),
  'turns-longest': ({ start, played }, { column }) =>
    hiddenIn(played, column) < hiddenIn(start, column) &&
    start.columns.filter(({ faceDown }) => faceDown.length >= hiddenIn(start, column)).length === 1,
  'takes-king': ({ start, played, later }, { card }) => {
    const emptied = topsOf(played).findIndex((top, index) => !top && topsOf(start)[index]);
    return later.some(({ move }) => move === `${card}-${emptied + 1}`);
  },
  'shifts-stock': ({ before, played }, { card }) => !comesUp(before, card) && comesUp(played, card),
  'gives-place': ({ played }, { card }) =>
    topsOf(played).includes(card) && guestsOf(card).some((guest) => !isHome(played, guest)),
  'from-stock': ({ before, played }, { card }) =>
    before.waste.at(-1) === card && topsOf(played).includes(card),
  'makes-host': (facts, { card, next }) =>
    COMMON_CLAIMS['makes-host'](facts, { card, next }) ||
    playsOf(facts.played, next).includes(`${next}-${topsOf(facts.played).indexOf(card) + 1}`),
  'leave-for': ({ start, move }, { card, next }) =>
    movedCard(move) === next &&
    playsOf(start, card).length > 0 &&
    playsOf(start, card).every((play) => !comesUp(after(start, play), next)),
};

const SITTINGS = Object.values(PRESETS).flatMap((rules) =>
  STYLES.flatMap((style) =>
    Array.from({ length: rules.openCards ? 1 : style === 'natural' ? 8 : 3 }, (_, index) => ({
      first: deal(index + 1, rules),
      options: { style },
      mostMoves: 220,
    })),
  ),
);

// Here a card that could go up is passed over.
const WAITS = firstPosition(klondike, LESSONS['king-ready'].start, PRESETS.classic);
// And here a card is left although the passes are counted.
const LEAVES = after(deal(11, { passes: 3 }), 'AC-f 2C-f AS-f 3C-f 9H-3 d d');
const RARE = [WAITS, LEAVES].map((first) => ({ first, options: { style: 'natural' } }));

describeHintsShown([...SITTINGS, ...RARE], CLAIMS, (shown) => {
  it('names no card that has not been seen, not even the last one', () => {
    const naming = shown.filter(({ step, start }) =>
      unseenIn(start).some((card) => JSON.stringify(step).includes(card)),
    );
    expect(naming).toEqual([]);
  });

  // A hint is on show at each of its turns, and counts once.
  itSpreadsItsReasons(shown.filter(({ step }) => step.moves.length === 1));
});

it.each(STYLES)('does not go on saying that no king is ready once one comes, in the %s style', (style) => {
  const before = after(deal(9), hint(deal(9), { style }).moves);
  const turned = after(before, 'd');
  expect(turned.waste).toEqual(['KS']);
  const kept = planLeft(klondike, adviceOn(before, { style }).plans[0], before, turned);
  for (const [step] of [kept, adviceOn(turned, { style }).plans[0]])
    expect(step?.reason.code).not.toBe('no-king-ready');
});

it('says why it passes over the king that comes in deal 9', () => {
  expect(hint(after(deal(9), 'AD-f d'), { style: 'natural' }).because).toEqual({
    code: 'king-can-wait',
    card: 'KS',
  });
});

it('says why it passes over a card that it hoped for, and then hopes for it no more', () => {
  const waiting = after(deal(4471), 'AS-f AC-f 2C-f 3H-2 7D-1 d 6S-1 d d 2S-f d 5D-1 4C-1 d d d d');
  const why = (position) => hint(position, { style: 'natural' }).because;
  const hope = { code: 'hopes-for-host', card: '5C' };
  expect(why(waiting)).toEqual(hope);
  expect(why(after(waiting, 'd'))).toEqual({ code: 'comes-again', card: '6H' });
  expect(why(after(waiting, 'd d'))).not.toEqual(hope);
});

it('does not name the card that a look through the stock will end on', () => {
  expect(instruct(klondike, deal(1), ['d', 'd', 'd'], 'en')).toBe('Turn the stock 3 times.');
});

it('says that it sees no win while it only brings home what it can', () => {
  let position = deal(7, { draw: 3 });
  const ask = () => hint(position, { style: 'natural' });
  let given = ask();
  for (; given.winChance > 0; given = ask()) {
    expect(given.reason).not.toContain('sees no way');
    position = after(position, given.moves);
  }
  expect(given.prospect).toBe('hidden');
  expect(given.moves).not.toEqual([]);
  expect(given.reason).toMatch(/\. But the hint sees no way for the game to come out\.$/u);
});

it('takes no card down only to send it up again', () => {
  const line =
    'AS-f 2D-3 d d d d d d d d d d d d d d d d d d d d d d d d d d d d AD-f 2D-f d d d d d d d d d d d d d d d AC-f 3D-f d d d d d d d d d d d d d d d d d d AH-f d d d d d d d d d d 2H-f 3H-f 4H-f d d d d d d d d d d d d d d d d 8D-6 7S-6 4C-5 d d KS-1 d d d d d d d QD-1 d d d d d d d JC-1 d d d d d d d d d d d d d d TH-1 9C-1 8S-4 d d d d d d d d d d 6D-1 d d 5C-1 d d d d d d d d d 4D-1 3C-1 4H-3 3S-3 8H-6 2C-f 3C-f 4C-f 4D-f d d 6S-2 7H-4 4D-1 3S-1 4H-f';
  const { moves } = hint(after(deal(7286, { takeBack: true }), line));
  const cards = moves.filter((move) => move !== 'd').map((move) => movedCard(move));
  expect(cards).not.toEqual([]);
  expect(new Set(cards).size).toBe(cards.length);
});
