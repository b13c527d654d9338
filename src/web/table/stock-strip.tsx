import type { JSX } from 'preact';
import { words } from '../state/words.ts';
import { lowestShowing } from './fan.ts';
import { rectStyle } from './geometry.ts';
import type { Layout } from './layout.ts';

/** With open cards: the waste and then the stock in turning order, marking the cards that this pass brings up. */
export function StockStrip({ layout }: { layout: Layout }): JSX.Element | null {
  const piles = layout.piles.map(({ pile }) => pile);
  const stock = piles.find((pile) => pile.kind === 'stock');
  const waste = piles.find((pile) => pile.kind === 'waste');
  if (!layout.strip || !stock || !waste) return null;

  const cards = [...waste.cards, ...stock.cards.toReversed()].map(({ card }) => card);
  const roleOf = (index: number): string => {
    const ahead = index + 1 - waste.cards.length;
    if (ahead <= 0) return ahead === 0 ? 'in-play' : 'passed';
    return waste.fanned > 1 && (ahead % waste.fanned === 0 || index === cards.length - 1) ? 'comes-up' : '';
  };
  const showsOnWaste = (index: number): boolean =>
    index >= lowestShowing(waste) && index < waste.cards.length;
  return (
    <ol
      class="strip"
      style={{ ...rectStyle(layout.strip), '--per-row': layout.strip.perRow }}
      aria-label={words.value.table.stockOrder}
    >
      {cards.map((card, index) => (
        <li
          key={card}
          class={`tile tile-${card} ${roleOf(index)}`}
          data-card={showsOnWaste(index) ? undefined : card}
          aria-label={words.value.cardName(card)}
        />
      ))}
    </ol>
  );
}
