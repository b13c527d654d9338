import confetti from 'canvas-confetti';
import { KING, ORDERED_DECK, rankOf, suitOf, SUITS } from '../../cards/card.ts';
import { layout } from '../table/view.ts';

const FIRST_CARD_MS = 350;
const CARD_PAUSE_MS = 32;
const FLIGHT_MS = 900;
const BURSTS_MS = [1500, 2100, 2900];
const COLOURS = ['#f3cf7a', '#fff8e7', '#d8434e', '#7fe0b8', '#8fb4ff'];

/** Starts the show, and gives the function that stops it. The wreath holds the cards in deck order. */
export function celebrate(wreath: HTMLElement, canvas: HTMLCanvasElement): () => void {
  const { size, card: cardSize, piles } = layout.peek()!;
  ORDERED_DECK.forEach((card, index) => {
    const element = wreath.children[index] as HTMLElement;
    const { slot } = piles.find(({ pile }) => pile.kind === 'foundation' && pile.suit === suitOf(card))!;
    const x = slot.x + (cardSize.width - size.width) / 2;
    const y = slot.y + (cardSize.height - size.height) / 2;
    const scale = cardSize.width / element.offsetWidth;
    const turn = (KING - rankOf(card)) * SUITS.length + SUITS.indexOf(suitOf(card));
    // The same list of functions as the resting transform, so that each card swings round the centre.
    element.animate(
      { transform: `rotate(0turn) translate(${x}px, ${y}px) rotateY(0deg) scale(${scale})`, offset: 0 },
      {
        duration: FLIGHT_MS,
        delay: FIRST_CARD_MS + turn * CARD_PAUSE_MS,
        easing: 'cubic-bezier(0.45, 0, 0.2, 1)',
        fill: 'backwards',
      },
    );
  });

  const burst = confetti.create(canvas, { resize: true });
  const timers = BURSTS_MS.map((delay) =>
    setTimeout(() => {
      for (const x of [0, 1]) {
        void burst({
          origin: { x, y: 1 },
          angle: x === 0 ? 65 : 115,
          spread: 55,
          particleCount: 45,
          startVelocity: Math.max(35, size.height / 12),
          scalar: Math.max(1, size.height / 700),
          colors: COLOURS,
        });
      }
    }, delay),
  );
  return () => {
    timers.forEach(clearTimeout);
    burst.reset();
  };
}
