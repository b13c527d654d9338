import { describe, expect, it } from 'vitest';
import { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import {
  autoplay,
  deal,
  GAMES,
  hint,
  isWon,
  legalMoves,
  play,
  replay,
  solve,
  statusOf,
  viewOf,
} from '../../src/index.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { valueOf } from '../support/results.ts';

const PRESETS = GAMES.flatMap(({ presets }) => Object.entries(presets));
const WITH_NOTHING_HIDDEN = ['thoughtful', 'freecell', 'threeCells', 'twoCells', 'oneCell'];

/** It turns the stock often, so that the line gets to the stock's end and beyond. */
function* randomLine(first, random: Random) {
  const played = [];
  for (let position = first; played.length < 120;) {
    yield { position, played: [...played] };
    const moves = legalMoves(position);
    if (moves.length === 0) return;
    const move = moves.includes('d') && random.below(2) === 0 ? 'd' : moves[random.below(moves.length)];
    played.push(move);
    position = valueOf(play(position, move));
  }
}

/** Taken from the table as the page draws it, and so not from the code under test. */
function keysOnShow(position): string[] {
  const cards = gameOf(position.rules)
    .piles(position)
    .flatMap((pile) => pile.cards);
  return cards.filter(({ known }) => known).map(({ key }) => key);
}

function withUnseenShuffled(deck: string[], seen: Set<string>, random: Random) {
  const copyAt = (place: number) => deck.slice(0, place + 1).filter((card) => card === deck[place]).length;
  const isSeen = deck.map((card, place) => seen.has(card) || seen.has(`${card}${copyAt(place)}`));
  const unseen = shuffled(
    deck.filter((_, place) => !isSeen[place]),
    random,
  );
  return deck.map((card, place) => (isSeen[place] ? card : unseen.pop()));
}

describe.each(PRESETS)('the view in %s', (name, rules) => {
  it('and its legal moves stay the same when the unseen cards are shuffled', () => {
    const random = new Random(1);
    let changed = 0;
    for (const number of [1, 2, 3]) {
      const deck = gameOf(rules).numberedDeck(number, rules);
      const seen = new Set<string>();
      for (const { position, played } of randomLine(deal(deck, rules), random)) {
        for (const key of keysOnShow(position)) seen.add(key);
        const otherDeck = withUnseenShuffled(deck, seen, random);
        const twin = valueOf(replay(deal(otherDeck, rules), played));
        if (otherDeck.join() !== deck.join()) changed++;
        expect(viewOf(twin)).toStrictEqual(viewOf(position));
        expect(legalMoves(twin)).toEqual(legalMoves(position));
      }
    }
    expect(changed > 0).toBe(!WITH_NOTHING_HIDDEN.includes(name));
  });

  it('gives the moves of its position, also after a trip through JSON', () => {
    for (const { position } of randomLine(deal(4, rules), new Random(2))) {
      const view = JSON.parse(JSON.stringify(viewOf(position)));
      expect(legalMoves(view)).toEqual(legalMoves(position));
    }
  });
});

describe.each(GAMES)('a view of $name', ({ defaults }) => {
  it('is won when its position is', () => {
    const first = [1, 2, 3, 4, 5]
      .map((number) => deal(number, defaults))
      .find((each) => solve(each, { verdictOnly: true }).verdict === 'winnable');
    const { moves } = solve(first);
    const ends = [moves.slice(0, -1), moves].map((line) => valueOf(replay(first, line)));
    expect(ends.map(isWon)).toEqual([false, true]);
    expect(ends.map(viewOf).map(isWon)).toEqual([false, true]);
  });

  it('can be changed without changing the game', () => {
    const first = deal(1, defaults);
    const view = viewOf(first);
    (view.columns ?? view.pyramid ?? view.tableau).reverse();
    view.waste?.push('AS');
    view.rules.game = 'other';
    expect(first).toEqual(deal(1, defaults));
  });
});

describe.each(['klondike', 'spider', 'pyramid', 'tripeaks', 'yukon'])(
  'a view that hides cards in %s',
  (game) => {
    it('is refused where every card is needed', () => {
      const view = viewOf(deal(1, { game }));
      const uses = [
        viewOf,
        statusOf,
        hint,
        solve,
        autoplay,
        (given) => play(given, 'd'),
        (given) => replay(given, []),
      ];
      for (const use of uses) expect(() => use(view)).toThrow('with all its cards, not a view');
    });
  },
);
