import type { JSX } from 'preact';
import { lowestShowing } from '../../engine/pile.ts';
import { words } from '../core/words.ts';
import { tintOf } from './cues.ts';
import { rectStyle } from './geometry.ts';
import type { TableLayout } from './layout.ts';

/** The waste and then the stock in turning order, as far as they are known, marking the cards that will come up. */
export function StockStrip({ layout }: { layout: TableLayout }): JSX.Element | null {
  const piles = layout.piles.map(({ pile }) => pile);
  const stock = piles.find((pile) => pile.kind === 'stock');
  const waste = piles.find((pile) => pile.kind === 'waste');
  if (!layout.strip || !stock || !waste) return null;

  const { table, cardName } = words.value;
  const unturned = stock.cards.toReversed().map(({ card }) => (stock.hasBeenSeen ? card : undefined));
  const cards = [...waste.cards.map(({ card, known }) => (known ? card : undefined)), ...unturned];
  const endsGroup = (index: number, from: number): boolean =>
    waste.fanned > 1 &&
    index >= from &&
    ((index + 1 - from) % waste.fanned === 0 || index === cards.length - 1);
  return (
    <ol
      class="strip"
      style={{ ...rectStyle(layout.strip), '--per-row': layout.strip.perRow }}
      aria-label={table.stockOrder}
    >
      {cards.map((card, index) => {
        const isInWaste = index < waste.cards.length;
        const comesUp = endsGroup(index, waste.cards.length);
        const comesNext = stock.passesLeft !== 0 && endsGroup(index, 0);
        const classes = [
          card ? `tile-${card}` : 'unseen',
          isInWaste && (index === waste.cards.length - 1 ? 'in-play' : 'passed'),
          card && tintOf(card),
          comesUp && 'comes-up',
          comesNext && 'comes-next',
        ];
        const label = [
          card ? cardName(card) : table.unseen,
          comesUp && table.comesUp,
          comesNext && table.comesNext,
        ];
        return (
          <li
            key={index}
            class={['tile', ...classes].filter(Boolean).join(' ')}
            data-card={isInWaste && index >= lowestShowing(waste) ? undefined : card}
            aria-label={label.filter(Boolean).join(', ')}
          />
        );
      })}
    </ol>
  );
}
