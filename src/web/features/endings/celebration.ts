import { effect, signal } from '@preact/signals';
import { reducedMotion } from '../../core/appearance.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import type { Size } from '../../table/geometry.ts';
import { paced } from '../../table/pace.ts';
import { layout } from '../../table/view.ts';
import './celebration.css';
import { Performance } from './performance.ts';
import { sceneOf } from './shows/scene.ts';
import { celebrationInTurn } from './shows/turns.ts';

const LANDING_MS = 400;

interface Occasion {
  readonly host: HTMLElement;
  readonly result: HTMLElement;
  /** A win from before takes no turn, and gets the picture of the last one. */
  readonly isNew: boolean;
  /** Reads a signal. */
  readonly isCalledOff: () => boolean;
}

/** Starts the celebration whose turn it is, and gives the function that clears it away. */
export function celebrate({ host, result, isNew, isCalledOff }: Occasion): () => void {
  const shown = settings.peek().celebrationsShown;
  if (isNew) changeSettings({ celebrationsShown: shown + 1 });
  const celebration = celebrationInTurn(isNew ? shown : shown - 1);
  const performance = new Performance(host, { celebration, waitMs: paced(LANDING_MS) });

  const resultSize = signal<Size | undefined>(undefined);
  const observer = new ResizeObserver(() => {
    resultSize.value = { width: result.offsetWidth, height: result.offsetHeight };
  });
  observer.observe(result);
  const stops = [
    effect(() => {
      if (layout.value && resultSize.value) performance.setScene(sceneOf(layout.value, resultSize.value));
    }),
    effect(() => {
      if (isCalledOff() || reducedMotion.value) performance.cutShort();
    }),
  ];
  return () => {
    observer.disconnect();
    for (const stop of stops) stop();
    performance.remove();
  };
}
