import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ORDERED_DECK } from '../../cards/card.ts';
import { session } from '../state/current.ts';
import { startRandomDeal } from '../state/opening.ts';
import { words } from '../state/words.ts';
import { celebrate } from './celebration.ts';
import { Figures } from './scoreboard.tsx';

/** The whole deck flies off the foundations into a wreath around the result. */
export function Victory(): JSX.Element {
  const wreath = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { ending, newGame } = words.value;
  useEffect(() => celebrate(wreath.current!, canvas.current!), []);
  return (
    <div class="victory">
      <div class="aurora" />
      <div class="wreath" ref={wreath}>
        {ORDERED_DECK.map((card, index) => (
          <div
            key={card}
            hidden
            class={`card face-${card}`}
            style={{ '--turn': index / ORDERED_DECK.length }}
          />
        ))}
      </div>
      <canvas ref={canvas} />
      <section class="result" role="alert">
        <h2>{ending.won}</h2>
        <p>{ending.wellPlayed}</p>
        <Figures of={session.value} />
        <button type="button" class="button golden" onClick={startRandomDeal}>
          {newGame.newDeal}
        </button>
      </section>
    </div>
  );
}
