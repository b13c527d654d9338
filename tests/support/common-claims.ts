// What the sentences of the shared reasons claim, read from the piles of any game.
import { isRed, ORDERED_DECK, rankOf, suitOf } from '../../src/cards/card.ts';
import { cardsHomeOn, isHome as isHomePile } from '../../src/engine/pile.ts';
import { solve } from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { partsOf } from '../../src/wording/move-parts.ts';

const pilesOf = (position) => gameOf(position.rules).piles(position);
const columnsOf = (position) => pilesOf(position).filter(({ kind }) => kind === 'column');
const hiddenIn = (position, column) =>
  columnsOf(position)[column - 1].cards.filter(({ faceUp }) => !faceUp).length;
const hiddenCount = (position) =>
  columnsOf(position).reduce((sum, { number }) => sum + hiddenIn(position, number), 0);
const emptyCount = (position) => columnsOf(position).filter(({ cards }) => cards.length === 0).length;
const homeCount = (position) => cardsHomeOn(pilesOf(position));
const heightOf = (position, suit) => pilesOf(position).find((pile) => pile.suit === suit).cards.length;

export const isHome = (position, card) =>
  pilesOf(position).some((pile) => isHomePile(pile) && pile.cards.some((lying) => lying.card === card));

export const guestsOf = (card) =>
  ORDERED_DECK.filter((other) => rankOf(other) === rankOf(card) - 1 && isRed(other) !== isRed(card));

/** The cards with nothing on them. */
const freeCards = (position) =>
  pilesOf(position)
    .filter((pile) => !isHomePile(pile) && pile.kind !== 'stock' && !pile.isCovered)
    .flatMap(({ cards }) => cards.slice(-1));

const timesOn = (position, card, host) =>
  columnsOf(position).flatMap(({ cards }) =>
    cards.filter((lying, index) => lying.faceUp && lying.card === card && cards[index - 1]?.card === host),
  ).length;

const goesHome = ({ before, played }, card) => !isHome(before, card) && isHome(played, card);

const turnsCardBeneath = ({ game, before, played, move }, column) =>
  partsOf(game, before, move).from.number === column && hiddenIn(played, column) < hiddenIn(before, column);

export const COMMON_CLAIMS = {
  'turn-on': ({ step }) => step.moves.every((move) => move === 'd'),
  'towards-win': ({ game, end }) =>
    game.isWon(end) || solve(end, { verdictOnly: true }).verdict === 'winnable',
  'towards-home': ({ start, end }) => homeCount(end) > homeCount(start),
  'towards-turning': ({ start, later }) =>
    later.slice(0, 5).some(({ played }) => hiddenCount(played) < hiddenCount(start)),
  // A card that could lie on it is home, or can go there instead.
  'safe-home': (facts, { card }) =>
    goesHome(facts, card) &&
    guestsOf(card).every((guest) => heightOf(facts.played, suitOf(guest)) >= rankOf(guest) - 1),
  'brings-home': (facts, { card }) => goesHome(facts, card),
  'starts-foundation': (facts, { card }) => goesHome(facts, card) && rankOf(card) === 1,
  'ends-foundation': (facts, { card }) => goesHome(facts, card) && rankOf(card) === 13,
  'turns-card': (facts, { column }) => turnsCardBeneath(facts, column),
  'turns-last': (facts, { column }) =>
    turnsCardBeneath(facts, column) && hiddenIn(facts.played, column) === 0,
  'empties-column': ({ before, played }, { column }) =>
    columnsOf(played)[column - 1].cards.length === 0 && emptyCount(played) > emptyCount(before),
  'frees-card': ({ before, played }, { card }) =>
    freeCards(played).some(
      (freed) => freed.card === card && freeCards(before).every(({ key }) => key !== freed.key),
    ),
  'makes-host': ({ played, later }, { card, next }) =>
    freeCards(played).some((free) => free.card === card) &&
    later.some((step) => timesOn(step.played, next, card) > 0 && step.move.includes(`${next}-`)),
  'lets-follow': (facts, { card, next }) =>
    goesHome(facts, card) &&
    suitOf(next) === suitOf(card) &&
    rankOf(next) === rankOf(card) + 1 &&
    facts.later.some(({ move }) => move === `${next}-f`),
};
