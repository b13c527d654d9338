import type { JSX } from 'preact';
import { settingsWords } from '../../core/settings-words.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Choice } from '../../ui/controls.tsx';

/** The place and the hand together decide the stock's corner, so one picture and one sentence show both. */
export function StockPlace(): JSX.Element {
  const text = settingsWords.value;
  const { stockPlace, leftHanded } = settings.value;
  const hand = leftHanded ? 'left' : 'right';
  return (
    <div class="previewed">
      <Choice
        label={text.hand}
        value={hand}
        options={(['left', 'right'] as const).map((each) => [each, text.hands[each]])}
        onChange={(chosen) => changeSettings({ leftHanded: chosen === 'left' })}
      />
      <Choice
        label={text.stockPlace}
        value={stockPlace}
        options={(['top', 'bottom'] as const).map((place) => [place, text.stockPlaces[place]])}
        onChange={(place) => changeSettings({ stockPlace: place })}
      />
      <div class="sample stock-sample">
        <Sketch isAtBottom={stockPlace === 'bottom'} isAtRight={(stockPlace === 'bottom') !== leftHanded} />
        <span aria-live="polite">{text.stockLies[stockPlace][hand]}</span>
      </div>
    </div>
  );
}

/** An upright screen with a few columns, and the stock in its corner. */
function Sketch({ isAtBottom, isAtRight }: { isAtBottom: boolean; isAtRight: boolean }): JSX.Element {
  const corner = `translate(${isAtRight ? 33 : 0}px, ${isAtBottom ? 54 : 0}px)`;
  return (
    <svg viewBox="0 0 54 80" aria-hidden="true">
      <rect class="screen" x="1" y="1" width="52" height="78" rx="6" />
      {[13, 17, 21, 25].map((height, lane) => (
        <rect key={height} class="run" x={5 + 11.5 * lane} y="25" width="9.5" height={height} rx="1.5" />
      ))}
      <rect class="stock-mark" x="5" y="5" width="11" height="16" rx="1.5" style={{ transform: corner }} />
    </svg>
  );
}
