import { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import { layoutOf, layoutOn, looseCards, withCards } from '../../src/engine/layout.ts';
import { startFor } from '../../src/engine/stand-ins.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { Session } from '../../src/session/session.ts';

/** What lies face up, and nothing else. */
export const seenOf = (position) => ({
  rules: position.rules,
  ...layoutOn(gameOf(position.rules), position, ({ card, known }) => (known ? card : null)),
});

/** Everything but so many of the cards that lie face down. */
export function withUnknown(position, count: number, seed = 1) {
  const layout = layoutOf(gameOf(position.rules), position);
  const hidden = looseCards(seenOf(position)).flatMap((card, place) => (card ? [] : [place]));
  const unknown = shuffled(hidden, new Random(seed)).slice(0, count);
  const known = looseCards(layout).map((card, place) => (unknown.includes(place) ? null : card));
  return { rules: position.rules, ...withCards(layout, known) };
}

export function entered({ rules, ...sketch }): Session {
  const game = gameOf(rules);
  const { start, named } = startFor(game, sketch, rules);
  return Session.begin(game, start, rules, 'id', 0, { named });
}

/** Names each card that the game asks for, as it lies on the real table. */
export function lookedAt(session: Session, real): Session {
  const [asked] = session.cardsToName;
  if (asked === undefined) return session;
  const { card } = session.game.piles(real).find(({ id }) => id === asked.pile.id).cards[asked.index];
  return lookedAt(session.withCardNamed(asked.lying.key, card), real);
}

/** The position after some seeded legal moves. */
export function afterSomePlay(first, moves: number, seed = 1) {
  const [game, random] = [gameOf(first.rules), new Random(seed)];
  let position = first;
  for (let made = 0; made < moves; made++) {
    const legal = game.legalMoves(position);
    if (legal.length > 0) position = game.play(position, legal[random.below(legal.length)]).value;
  }
  return position;
}
