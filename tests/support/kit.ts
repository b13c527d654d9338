import { ORDERED_DECK, rankOf } from '../../src/cards/card.ts';
import { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import { patience as acesUp } from '../../src/games/aces-up/patience.ts';
import { patience as golf } from '../../src/games/golf/patience.ts';
import { patience as tripeaks } from '../../src/games/tripeaks/patience.ts';
import { patience as yukon } from '../../src/games/yukon/patience.ts';
import { rulesOf } from '../../src/games/books.ts';
import { deal, solve } from '../../src/index.ts';
import { isWon, legalMoves, playLegal } from '../../src/kit/play.ts';

export const PATIENCES = { tripeaks, golf, 'aces-up': acesUp, yukon };
export const KIT_GAMES = Object.keys(PATIENCES);

const cardsIn = (text) => text.split(' ').filter(Boolean);

/** Piles such as `'2C 3C | 8H 4S'` have their face-down cards before the bar. Every card that is left out is home, under `top`. */
export function tableOf(game, piles, { stock = '', top = '' } = {}) {
  const tableau = piles.map((pile) => {
    const [faceUp, faceDown = ''] = pile.split('|').toReversed();
    return { faceDown: cardsIn(faceDown), faceUp: cardsIn(faceUp) };
  });
  const named = cardsIn([...piles, stock, top].join(' '));
  const home = [...ORDERED_DECK.filter((card) => !named.includes(card)), ...cardsIn(top)];
  return { rules: rulesOf({ game }), tableau, stock: cardsIn(stock), home, run: 0, score: 0 };
}

/** The positions of a game of seeded legal moves. */
export function* wander(first, seed, most) {
  const [patience, random] = [PATIENCES[first.rules.game], new Random(seed)];
  for (let [position, count] = [first, 0]; count < most; count++) {
    yield position;
    const moves = legalMoves(patience, position);
    if (moves.length === 0) return;
    position = playLegal(patience, position, moves[random.below(moves.length)]);
  }
}

/** Positions a few careless moves off the last part of a win, so that some are won and some lost. */
export function endings(game, deals, { movesLeft, strays }) {
  return deals.flatMap((number) => {
    const first = deal(number, { game });
    const { moves } = solve(first, { maxStates: 20_000 });
    if (!moves?.length) return [];
    return movesLeft.flatMap((left) => {
      const near = moves.slice(0, -left).reduce((now, move) => playLegal(PATIENCES[game], now, move), first);
      return Array.from(wander(near, number + left, strays + 1)).slice(1);
    });
  });
}

/** Yukon with only the highest cards, since a plain search seldom finds a win in the whole game. */
export function smallYukon(seed) {
  const cards = shuffled(
    ORDERED_DECK.filter((card) => rankOf(card) > 8),
    new Random(seed),
  );
  const columns = [0, 5, 10, 15].map((first) =>
    cards
      .slice(first, first + 5)
      .toSpliced(3, 0, '|')
      .join(' '),
  );
  return tableOf('yukon', ['', '', '', ...columns]);
}

/** By every move of the plain rules, with no shortcut. Gives nothing if that takes more than `limit` positions. */
export function canReach(first, limit, isGoal = (position) => isWon(PATIENCES[first.rules.game], position)) {
  const patience = PATIENCES[first.rules.game];
  const [seen, pending] = [new Set(), [first]];
  for (let position = pending.pop(); position !== undefined; position = pending.pop()) {
    if (isGoal(position)) return true;
    if (seen.size > limit) return undefined;
    for (const move of legalMoves(patience, position).toReversed()) {
      const next = playLegal(patience, position, move);
      const piles = next.tableau.map(({ faceDown, faceUp }) => faceDown.length + faceUp.join(''));
      const key = `${piles.join()} ${next.stock.length} ${patience.home.kind === 'waste' && next.home.at(-1)}`;
      if (!seen.has(key)) pending.push(next);
      seen.add(key);
    }
  }
  return false;
}
