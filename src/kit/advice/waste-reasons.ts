// What a move is good for in a game with a waste. No reason depends on the order of the unseen cards.
import { type Card, ORDERED_DECK, rankOf } from '../../cards/card.ts';
import { cardMove, DRAW, movedCard } from '../../engine/move.ts';
import type { KitReason } from '../codes.ts';
import type { Patience } from '../patience.ts';
import { cardsThatCanGoHome, playLegal } from '../play.ts';
import { cardsFaceDown, cardsInTableau, type KitPosition, sizeOf, unseenCards } from '../position.ts';
import type { PlayedMove } from './played-move.ts';

/** Fewer cards than this are no run to speak of. */
const SHORTEST_RUN = 3;
/** Nor does anyone look further ahead than this for a card that may never come. */
const LONGEST_HOPE = 5;
const FEW_TURNS = 5;

export function whyTake(patience: Patience, played: PlayedMove): KitReason {
  const { after, from, turned, freed, later } = played;
  if (turned === 1 && after.run >= SHORTEST_RUN) return { code: 'turns-in-run', cards: after.run };
  if (turned > 0) return { code: turned === 1 ? 'turns-one' : 'turns-two' };
  if (patience.figure?.[from]!.row === 1) return { code: 'clears-peak' };
  const [next] = later;
  if (next !== undefined && next !== DRAW) {
    const cards = 1 + [...later, DRAW].indexOf(DRAW);
    if (after.run === 1 && cards >= SHORTEST_RUN) return { code: 'starts-run', cards };
    if (cards > SHORTEST_RUN && movedCard(next) !== freed) return { code: 'run-goes-on', cards: cards - 1 };
    return { code: movedCard(next) === freed ? 'frees-next' : 'leads-to', card: movedCard(next) };
  }
  if (patience.figure === undefined && played.emptiesPile) return { code: 'clears-column' };
  if (after.run >= SHORTEST_RUN) return { code: 'run-reaches', cards: after.run };
  if (freed !== undefined) return { code: 'frees-card', card: freed };
  return lastCover(patience, played) ?? { code: 'leaves-cards', cards: cardsInTableau(after) };
}

/** The one card that still lies on a spot that the moved card lay on, if it is on show. */
function lastCover(
  { figure = [] }: Patience,
  { after: { tableau }, from }: PlayedMove,
): KitReason | undefined {
  const [card] = figure.flatMap(({ coveredBy }, spot) => {
    const left = coveredBy.filter((cover) => sizeOf(tableau[cover]!) > 0);
    const isNearlyFree = coveredBy.includes(from) && left.length === 1 && tableau[spot]!.faceDown.length > 0;
    return isNearlyFree ? tableau[left[0]!]!.faceUp : [];
  });
  return card && { code: 'one-cover-left', card };
}

export function whyTurn(patience: Patience, position: KitPosition): KitReason {
  const [card] = cardsThatCanGoHome(patience, position);
  if (card !== undefined)
    return { code: mayGoLater(patience, position, card) ? 'saves-card' : 'leaves-card', card };
  if (position.stock.length === 1) return { code: 'last-turn' };
  if (position.stock.length <= FEW_TURNS) return { code: 'few-turns-left', cards: position.stock.length };
  const oneOfEachRank = new Map(unseenCards(position).map((unseen) => [rankOf(unseen), unseen]));
  const draws = [...oneOfEachRank].map(([rank, top]) => ({ rank, drawn: { ...position, home: [top] } }));
  const [hope] = draws
    .map(({ rank, drawn }) => ({ rank, cards: longestRun(patience, drawn, LONGEST_HOPE) }))
    .toSorted((one, other) => other.cards - one.cards);
  if (hope!.cards >= SHORTEST_RUN) return { code: 'hopes-for-run', ...hope! };
  const [opening] = draws.flatMap(({ rank, drawn }) =>
    cardsThatCanGoHome(patience, drawn)
      .filter((free) => turnsCard(drawn, playLegal(patience, drawn, cardMove(free, 'f'))))
      .map((free) => ({ rank, card: free })),
  );
  // A hope is told once, at the end of a run, and not for every card that misses.
  return opening && position.run > 0
    ? { code: 'hopes-to-turn', ...opening }
    : { code: 'nothing-fits', card: position.home.at(-1)! };
}

function mayGoLater({ home }: Patience, position: KitPosition, card: Card): boolean {
  const toCome = ORDERED_DECK.filter((other) => !position.home.includes(other));
  return home.kind === 'waste' && toCome.some((other) => home.allows(card, other));
}

function turnsCard(before: KitPosition, after: KitPosition): boolean {
  return cardsFaceDown(after) < cardsFaceDown(before);
}

/** Up to `most` cards, and no further than one that turns another. */
function longestRun(patience: Patience, position: KitPosition, most: number): number {
  const lengths = cardsThatCanGoHome(patience, position).map((card) => {
    const after = playLegal(patience, position, cardMove(card, 'f'));
    return most === 1 || turnsCard(position, after) ? 1 : 1 + longestRun(patience, after, most - 1);
  });
  return Math.max(0, ...lengths);
}
