import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { reducedMotion } from '../../core/appearance.ts';
import { settingsWords } from '../../core/settings-words.ts';
import { changeSettings, type Settings, settings } from '../../storage/settings.ts';
import { flightTiming } from '../../table/pace.ts';
import { Choice } from '../../ui/controls.tsx';

export function CardSpeed(): JSX.Element {
  const text = settingsWords.value;
  const card = useRef<HTMLSpanElement>(null);
  const flyAcross = (): void => {
    const flying = card.current;
    if (flying === null) return;
    const from = flying.getBoundingClientRect().left;
    for (const flight of flying.getAnimations()) flight.cancel();
    flying.classList.toggle('across');
    const { left, width } = flying.getBoundingClientRect();
    flying.animate(
      { transform: [`translateX(${from - left}px)`, 'none'] },
      flightTiming(Math.abs(from - left) / width),
    );
  };
  const choose = (cardSpeed: Settings['cardSpeed']): void => {
    changeSettings({ cardSpeed });
    flyAcross();
  };
  return (
    <div class="previewed">
      <Choice
        label={text.cardSpeed}
        help={reducedMotion.value ? text.speedIsMoot : undefined}
        value={settings.value.cardSpeed}
        options={(['slow', 'normal', 'fast'] as const).map((speed) => [speed, text.cardSpeeds[speed]])}
        onChange={choose}
      />
      {!reducedMotion.value && (
        <button type="button" class="sample speed-sample" onClick={flyAcross}>
          {text.trySpeed}
          <span ref={card} class="sample-card face-KH" />
        </button>
      )}
    </div>
  );
}
