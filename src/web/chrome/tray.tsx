import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { status } from '../state/status.ts';
import { hintMarks } from '../table/hint-marks.tsx';
import { tableSize } from '../table/view.ts';
import { FinishOffer, StuckPanel } from './endings.tsx';
import { HintPanel } from './hint-panel.tsx';
import { Notices } from './notices.tsx';

/** About the height of a hint's words, with their margin. */
const PANEL_PX = 110;
const GAP_PX = 8;

/** Messages lie at the foot of the table, or just above any card there that a hint points at. */
export function Tray(): JSX.Element {
  const lift = useComputed(() => {
    const height = tableSize.value?.height ?? 0;
    const marked = [hintMarks.value?.source, hintMarks.value?.target].filter((rect) => rect !== undefined);
    let foot = height;
    for (const { y } of marked.toSorted((one, other) => other.y - one.y)) {
      if (y > foot - PANEL_PX && y > PANEL_PX) foot = y;
    }
    return height - foot;
  }).value;
  return (
    <div class="tray" style={lift > 0 ? { bottom: `${lift + GAP_PX}px` } : undefined}>
      <Notices />
      <HintPanel />
      {status.value === 'stuck' && <StuckPanel />}
      <FinishOffer />
    </div>
  );
}
