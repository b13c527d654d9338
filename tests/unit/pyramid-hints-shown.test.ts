import { rankOf } from '../../src/cards/card.ts';
import { numberedDeck } from '../../src/cards/shuffle.ts';
import { cardsInPlay, legalMoves } from '../../src/games/pyramid/play.ts';
import { deal, isWon, rowOf } from '../../src/games/pyramid/position.ts';
import { describeHintsShown } from '../support/hints-shown.ts';
import { RULE_SETS, smallPosition } from '../support/pyramid.ts';
import { itSpreadsItsReasons } from '../support/reason-shares.ts';

const pairs = (card, other) => other !== null && rankOf(card) + rankOf(other) === 13;
const isFree = (position, card) => cardsInPlay(position).includes(card);
const comesFree = ({ before, played }, card) =>
  !isFree(before, card) && isFree(played, card) && !played.stock.includes(card);
const takenBy = ({ before, played }) => played.removed.slice(before.removed.length);
const pairMoves = (position) => legalMoves(position).filter((move) => /-\w\w$/u.test(move));
const mayCome = ({ stock }, card) => stock.slice(1).some((other) => pairs(card, other));

function lyingOn({ pyramid }, card) {
  const spot = pyramid.indexOf(card);
  return spot < 0 ? [] : [0, 1].map((side) => pyramid[spot + rowOf(spot) + side]).filter(Boolean);
}

const allOn = (position, card) =>
  lyingOn(position, card).flatMap((cover) => [cover, ...allOn(position, cover)]);
const waitsFor = (position, next, card) =>
  pairs(card, next) && lyingOn(position, next).length > 0 && !allOn(position, next).includes(card);

const CLAIMS = {
  'king-alone': (facts) => takenBy(facts).map(rankOf).join() === '13',
  'clears-more': (facts) => takenBy(facts).length === 2,
  'clears-last': ({ played }) => isWon(played),
  'opens-pair': (facts, { card, next }) =>
    comesFree(facts, card) &&
    pairs(card, next) &&
    isFree(facts.played, next) &&
    (isFree(facts.before, next) || comesFree(facts, next)),
  'frees-two': (facts, { card, next }) => card !== next && comesFree(facts, card) && comesFree(facts, next),
  'half-frees': ({ before, played }, { card, next }) =>
    lyingOn(before, card).length === 2 && lyingOn(played, card).join() === next,
  'keeps-pairs': ({ start, move }) => move === 'd' && pairMoves(start).length > 0,
  'saves-for': ({ start, move }, { card, next }) =>
    move === 'd' && pairMoves(start).some((pair) => pair.includes(card)) && waitsFor(start, next, card),
  'shares-partner': ({ start }, { card, next }) =>
    isFree(start, card) &&
    mayCome(start, card) &&
    card !== next &&
    rankOf(card) === rankOf(next) &&
    start.pyramid.includes(next),
  'either-partner': ({ start }, { card, next }) =>
    isFree(start, card) && mayCome(start, card) && waitsFor(start, next, card),
  'seeks-partner': ({ start }, { card }) => isFree(start, card) && mayCome(start, card),
  'seeks-opener': ({ start }, { card, next }) =>
    isFree(start, card) && mayCome(start, card) && lyingOn(start, next).join() === card,
  'next-pass': ({ start }, { card, next }) =>
    start.pass < start.rules.passes && isFree(start, card) && pairs(card, next) && start.waste.includes(next),
  'partner-covered': ({ start }, { card }) =>
    start.stock[0] === card &&
    start.pyramid.some((other) => pairs(card, other)) &&
    !cardsInPlay(start).some((other) => pairs(card, other)),
  'no-partner': ({ start }, { card }) =>
    start.stock[0] === card && !start.pyramid.some((other) => pairs(card, other)),
};

const deals = Array.from({ length: 12 }, (_, index) => deal(numberedDeck(index + 2), RULE_SETS[index % 4]));
/** It is rare to leave a pair that no covered card waits for. */
const leavesPair = smallPosition(262, RULE_SETS[2]);

describeHintsShown(
  [...deals, leavesPair].map((first) => ({ first })),
  CLAIMS,
  itSpreadsItsReasons,
);
