import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cardLetters } from '../core/appearance.ts';
import { gameId, namedCards, session } from '../core/current.ts';
import { words } from '../core/words.ts';
import { setting } from '../storage/settings.ts';
import { backDrawing, loadCardImages, loadTileImages, showAsBitmaps } from './card-images.ts';
import type { Size } from './geometry.ts';
import { HintMarks } from './hint-marks.tsx';
import { keepFocusOnTable } from './keyboard.ts';
import type { TableLayout } from './layout.ts';
import { animateDeal, animateTo, snapTo } from './motion.ts';
import { PileView } from './pile.tsx';
import { endStaleGesture, pointerHandlers } from './pointer.ts';
import { StockStrip } from './stock-strip.tsx';
import { fitting, layout, tableSize } from './view.ts';

const hasFourColours = setting('fourColours');

export function Table(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const table = element.current!;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = table;
      const known = tableSize.peek();
      if (known?.width !== width || known.height !== height) tableSize.value = { width, height };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(table);
    measure();
    return () => observer.disconnect();
  }, []);

  const laidOut = layout.value;
  return (
    <div
      ref={element}
      class="table"
      role="application"
      aria-describedby="table-help"
      aria-label={words.value.table.label}
      style={laidOut && { '--w': `${laidOut.card.width}px`, '--h': `${laidOut.card.height}px` }}
      {...pointerHandlers}
    >
      {laidOut && <Piles laidOut={laidOut} />}
    </div>
  );
}

function Piles({ laidOut }: { laidOut: TableLayout }): JSX.Element {
  const letters = cardLetters.value;
  const fourColours = hasFourColours.value;
  const { shape, cardWidth } = fitting.value!;
  const back = backDrawing.value;
  const hasStrip = laidOut.strip !== undefined;
  const looks = [letters, shape.pips, shape.height, fourColours, back];
  useLayoutEffect(() => loadCardImages({ ...shape, letters, fourColours }), looks);
  useLayoutEffect(
    () => showAsBitmaps({ width: cardWidth, height: Math.round(cardWidth * shape.height) }),
    [...looks, cardWidth],
  );
  useLayoutEffect(() => {
    if (hasStrip) loadTileImages({ letters, fourColours });
  }, [letters, fourColours, hasStrip]);

  const id = gameId.value;
  // Naming a real card swaps it with its stand-in, which is no move to be shown.
  const named = namedCards.value;
  const drawn = useRef<{ id: string; size: Size; named: unknown } | undefined>(undefined);
  useLayoutEffect(() => {
    endStaleGesture(laidOut);
    keepFocusOnTable();
    const isNewGame = drawn.current?.id !== id;
    if (isNewGame && !session.peek().started) animateDeal(laidOut);
    else if (isNewGame || drawn.current?.size !== laidOut.size || drawn.current.named !== named)
      snapTo(laidOut);
    else animateTo(laidOut);
    drawn.current = { id, size: laidOut.size, named };
  }, [id, laidOut]);

  return (
    <>
      {laidOut.piles.map((placed) => (
        <PileView key={placed.pile.id} placed={placed} />
      ))}
      <StockStrip layout={laidOut} />
      <HintMarks cardWidth={laidOut.card.width} />
    </>
  );
}
