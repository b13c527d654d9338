import { type Card, RANKS } from '../../src/cards/card.ts';
import { Random } from '../../src/cards/random.ts';
import { shuffled } from '../../src/cards/shuffle.ts';
import { deal, numberedDeck, type Piece, type SpiderPosition } from '../../src/games/spider/position.ts';
import { spiderCards, type SpiderRules } from '../../src/games/spider/rules.ts';

export function rulesOf(suits: SpiderRules['suits']): SpiderRules {
  return { game: 'spider', suits, scoring: 'standard' };
}

export function numbered(number: number, suits: SpiderRules['suits']): SpiderPosition {
  return deal(numberedDeck(number, rulesOf(suits)), rulesOf(suits));
}

/** From the king down to this rank. */
export function runTo(rank: number, suit = 'S'): string {
  return RANKS.slice(rank - 1)
    .toReversed()
    .map((letter) => letter + suit)
    .join(' ');
}

/** A column is `hidden cards | open cards`, and those left out are empty. The missing sets count as finished. */
export function sketch(columns: readonly string[], stock = ''): SpiderPosition {
  const copies = new Map<string, number>();
  const pieces = (text = ''): Piece[] =>
    (text.match(/\w\w/gu) ?? []).map((card): Piece => {
      copies.set(card, (copies.get(card) ?? 0) + 1);
      return `${card as Card}${copies.get(card)!}`;
    });
  const table = Array.from({ length: 10 }, (_, place) => {
    const parts = (columns[place] ?? '').split('|');
    return { faceDown: pieces(parts.at(-2)), faceUp: pieces(parts.at(-1)) };
  });
  const dealt = pieces(stock);
  const inPlay = [...copies.values()].reduce((sum, count) => sum + count, 0);
  const gone = pieces(spiderCards(rulesOf(2)).slice(inPlay).join(' '));
  return { rules: rulesOf(2), columns: table, stock: dealt, finished: gone, score: 500 };
}

export function hiddenCards({ columns }: SpiderPosition): number {
  return columns.flatMap(({ faceDown }) => faceDown).length;
}

/** The same to the eye, with the unseen cards in other places. */
export function reshuffled(position: SpiderPosition): SpiderPosition {
  const unseen = shuffled(
    [...position.stock, ...position.columns.flatMap(({ faceDown }) => faceDown)],
    new Random(1),
  );
  const columns = position.columns.map(({ faceDown, faceUp }) => ({
    faceDown: unseen.splice(0, faceDown.length),
    faceUp,
  }));
  return { ...position, columns, stock: unseen };
}
