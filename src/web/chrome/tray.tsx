import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { status } from '../state/status.ts';
import { hintMarks } from '../table/hint-marks.tsx';
import { tableSize } from '../table/view.ts';
import { FinishOffer, StuckPanel } from './endings.tsx';
import { HintPanel } from './hint-panel.tsx';
import { Notices } from './notices.tsx';

/** About the height of a hint's words. */
const PANEL_PX = 90;

/** Messages lie at the foot of the table, unless a hint points at cards there and at none at the top. */
export function Tray(): JSX.Element {
  const isRaised = useComputed(() => {
    const marked = [hintMarks.value?.source, hintMarks.value?.target].filter((rect) => rect !== undefined);
    const foot = (tableSize.value?.height ?? 0) - PANEL_PX;
    return marked.some(({ y }) => y > foot - PANEL_PX / 3) && marked.every(({ y }) => y > PANEL_PX);
  });
  return (
    <div class={`tray ${isRaised.value ? 'raised' : ''}`}>
      <Notices />
      <HintPanel />
      {status.value === 'stuck' && <StuckPanel />}
      <FinishOffer />
    </div>
  );
}
