import { type Card, KING, ORDERED_DECK, rankOf, suitOf, SUITS } from '../../src/cards/card.ts';
import type { Random } from '../../src/cards/random.ts';
import { numberedDeck, shuffled } from '../../src/cards/shuffle.ts';
import { DRAW } from '../../src/engine/move.ts';
import { fitsOn, legalMoves } from '../../src/games/klondike/legality.ts';
import { playLegal } from '../../src/games/klondike/play.ts';
import { cardsHome, deal, type KlondikePosition } from '../../src/games/klondike/position.ts';
import type { KlondikeRules } from '../../src/games/klondike/rules.ts';
import { sketch } from './positions.ts';

type Foundations = KlondikePosition['foundations'];

const MOST_IN_TALON = 24;

const bySuit = (height: () => number) =>
  Object.fromEntries(SUITS.map((suit) => [suit, height()])) as Foundations;

/** Level foundations leave both twins of most kinds in play, to compete for hosts. */
function level(random: Random, lowest: number): Foundations {
  const height = lowest + random.below(10 - lowest);
  return bySuit(() => Math.max(0, height - 2 + random.below(5)));
}

/** Where some suits are nearly home, the others have nothing to build on unless cards come a long way down. */
function lopsided(random: Random, lowest: number): Foundations {
  return bySuit(() => (random.below(2) ? 10 + random.below(4) : lowest - 2 + random.below(8)));
}

/** The orders in which cards are picked to lie face up, on top of the rest. */
const TOP_CARDS: ((card: Card, random: Random) => number)[] = [
  () => 0,
  // High cards block the columns, and take up the empty ones.
  (card, random) => -rankOf(card) - random.below(9),
  // The same with the kings buried, so that they must compete for empty columns.
  (card, random) => (rankOf(card) === KING ? 0 : -rankOf(card) - random.below(9)),
  // Neighbouring ranks give hosts with a guest too many.
  (card, random) => Math.abs(rankOf(card) - 10) + random.below(2),
];

/**
 * A whole deck laid out to strain the solver's shortcuts: seldom an empty column, and the talon cut anywhere, in
 * any pass. Foundations are about `lowest` high or more, which sets the size of the game that is left.
 */
export function tightPosition(rules: KlondikeRules, random: Random, lowest: number): KlondikePosition {
  const foundations = (random.below(3) === 0 ? level : lopsided)(random, lowest);
  const order = TOP_CARDS[random.below(TOP_CARDS.length)];
  const rest = shuffled(ORDERED_DECK, random)
    .filter((card) => rankOf(card) > foundations[suitOf(card)])
    .map((card) => ({ card, place: order(card, random) }))
    .toSorted((one, other) => one.place - other.place)
    .map(({ card }) => card);
  const emptyColumn = random.below(3) === 0 ? random.below(4) : -1;
  const columns = Array.from({ length: 7 }, (_, column) => ({
    faceDown: [] as Card[],
    faceUp: column === emptyColumn ? [] : rest.splice(random.below(3) ? 0 : random.below(rest.length + 1), 1),
  }));

  const talon: Card[] = [];
  const eighthsInTalon = random.below(6);
  for (const card of shuffled(rest, random)) {
    const inUse = columns.filter(({ faceUp }) => faceUp.length > 0);
    const host = inUse.find(({ faceUp }) => fitsOn(card, faceUp.at(-1)));
    const roomy = inUse.filter((column) => column.faceDown.length < columns.indexOf(column));
    if (host !== undefined && random.below(3) === 0) host.faceUp.push(card);
    else if (roomy.length === 0 || random.below(8) < eighthsInTalon) talon.push(card);
    else roomy[random.below(roomy.length)].faceDown.push(card);
  }
  const mostHome = cardsHome({ foundations });
  if (talon.length > MOST_IN_TALON || mostHome === 52) return tightPosition(rules, random, lowest);
  const waste = talon.splice(0, random.below(talon.length + 1));
  const pass = rules.passes === 3 ? 1 + random.below(3) : 1;
  return { ...sketch(rules), foundations, columns, waste, stock: talon, pass, mostHome };
}

/** A numbered deal after some careless play, which mostly takes a card when it can. */
export function midGamePosition(rules: KlondikeRules, random: Random): KlondikePosition {
  let position = deal(numberedDeck(1 + random.below(1_000_000)), rules);
  for (let left = 20 + random.below(100); left > 0; left--) {
    const moves = legalMoves(position);
    if (moves.length === 0 || (moves[0] === DRAW && position.stock.length < 4 && random.below(3) === 0))
      break;
    position = playLegal(position, moves[random.below(2) ? 0 : random.below(moves.length)]);
  }
  return position;
}

/** The same position with two cards exchanged, among those that are not part of a run. */
export function withTwoExchanged(position: KlondikePosition, random: Random): KlondikePosition {
  const { columns, stock, waste } = position;
  const loose = columns
    .flatMap(({ faceDown, faceUp }) => (faceUp.length === 1 ? [...faceDown, ...faceUp] : faceDown))
    .concat(stock, waste);
  if (loose.length < 2) return position;
  const [one, other] = shuffled(loose, random);
  const exchange = (cards: readonly Card[]) =>
    cards.map((card) => (card === one ? other : card === other ? one : card));
  return {
    ...position,
    columns: columns.map(({ faceDown, faceUp }) => ({
      faceDown: exchange(faceDown),
      faceUp: exchange(faceUp),
    })),
    stock: exchange(stock),
    waste: exchange(waste),
  };
}
