import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { mode } from '../core/permission.ts';
import { status } from '../core/status.ts';
import { CoachPanel } from '../features/coach/coach-panel.tsx';
import { remark } from '../features/coach/coach.ts';
import { FinishOffer, StuckPanel } from '../features/endings/endings.tsx';
import { HintPanel, LeftSolutionPanel } from '../features/hint/hint-panel.tsx';
import { shownHint } from '../features/hint/hint.ts';
import { hasLeftSolution } from '../features/hint/solution.ts';
import { lessonName } from '../features/lessons/lesson.ts';
import { VerdictPanel } from '../features/verdict/verdict-panel.tsx';
import { isVerdictOpen } from '../features/verdict/verdict.ts';
import { hintMarks } from '../table/hint-marks.tsx';
import { tableSize } from '../table/view.ts';
import { Notices } from './notices.tsx';

/** About the height of a hint's words, with their margin. */
const PANEL_PX = 110;
/** The part of a card that must stay in view. */
const INDEX_PX = 35;
const GAP_PX = 8;

/** Messages lie at the foot of the table, or just above any card there that a hint points at. */
export function Tray(): JSX.Element {
  const lift = useComputed(() => {
    const height = tableSize.value?.height ?? 0;
    const marked = hintMarks.value.flatMap(({ source, target }) => (target ? [source, target] : [source]));
    let foot = height;
    for (const { y } of marked.toSorted((one, other) => other.y - one.y)) {
      if (y + INDEX_PX > foot - PANEL_PX && y > PANEL_PX) foot = y;
    }
    return height - foot;
  }).value;
  return (
    <div class="tray" style={lift > 0 ? { bottom: `${lift + GAP_PX}px` } : undefined}>
      <Notices />
      <HintPanel />
      {mode.value !== 'review' && <FirstInLine />}
    </div>
  );
}

/** The table stays calm: only the most pressing of these is shown. */
function FirstInLine(): JSX.Element | null {
  const hint = shownHint.value;
  if (isVerdictOpen.value && hint === undefined) return <VerdictPanel />;
  if (hasLeftSolution.value && hint === undefined) return <LeftSolutionPanel />;
  if (remark.value !== undefined && hint === undefined) return <CoachPanel remark={remark.value} />;
  if (status.value === 'stuck')
    return lessonName.value === undefined && mode.value !== 'past' ? <StuckPanel /> : null;
  return <FinishOffer />;
}
