import confetti from 'canvas-confetti';
import { type Card, ORDERED_DECK, rankOf, suitOf } from '../../../cards/card.ts';
import { isHome } from '../../../engine/pile.ts';
import { reducedMotion } from '../../core/appearance.ts';
import { layout } from '../../table/view.ts';

/** Drawing all 52 at once would freeze a slow phone. */
const CARDS_PER_FRAME = 2;
const FIRST_CARD_MS = 350;
const CARD_PAUSE_MS = 32;
const FLIGHT_MS = 900;
const BURSTS_MS = [1500, 2100, 2900];
const COLOURS = ['#f3cf7a', '#fff8e7', '#d8434e', '#7fe0b8', '#8fb4ff'];

/** Kings first, as they come off the foundations. */
const IN_FLYING_ORDER = ORDERED_DECK.toSorted((one, other) => rankOf(other) - rankOf(one));

/** Starts the show, and gives the function that stops it. The wreath holds the cards, hidden, in deck order. */
export function celebrate(wreath: HTMLElement, canvas: HTMLCanvasElement): () => void {
  const isStill = reducedMotion.peek();
  const startedAt = performance.now();
  const waiting = [...IN_FLYING_ORDER];
  const showNext = (): void => {
    for (const card of waiting.splice(0, CARDS_PER_FRAME)) {
      const element = wreath.children[ORDERED_DECK.indexOf(card)] as HTMLElement;
      element.hidden = false;
      const leavesAt = startedAt + FIRST_CARD_MS + IN_FLYING_ORDER.indexOf(card) * CARD_PAUSE_MS;
      if (!isStill) flyFromFoundation(element, card, leavesAt - performance.now());
    }
    if (waiting.length > 0) frame = requestAnimationFrame(showNext);
  };
  let frame = requestAnimationFrame(showNext);
  const stopConfetti = isStill ? undefined : throwConfetti(canvas);
  return () => {
    cancelAnimationFrame(frame);
    stopConfetti?.();
  };
}

function flyFromFoundation(element: HTMLElement, card: Card, delay: number): void {
  const { size, card: cardSize, piles } = layout.peek()!;
  const { slot } = piles.find(
    ({ pile }) => isHome(pile) && (pile.kind !== 'foundation' || pile.suit === suitOf(card)),
  )!;
  const x = slot.x + (cardSize.width - size.width) / 2;
  const y = slot.y + (cardSize.height - size.height) / 2;
  const scale = cardSize.width / element.offsetWidth;
  // The same list of functions as the resting transform, so that each card swings round the centre.
  element.animate(
    { transform: `rotate(0turn) translate(${x}px, ${y}px) rotateY(0deg) scale(${scale})`, offset: 0 },
    { duration: FLIGHT_MS, delay, easing: 'cubic-bezier(0.45, 0, 0.2, 1)', fill: 'backwards' },
  );
}

function throwConfetti(canvas: HTMLCanvasElement): () => void {
  const { size } = layout.peek()!;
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
