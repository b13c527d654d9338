import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { task } from '../core/current.ts';
import { mode } from '../core/permission.ts';
import { status } from '../core/status.ts';
import { CoachPanel } from '../features/coach/coach-panel.tsx';
import { remark } from '../features/coach/coach.ts';
import { FinishOffer, StuckPanel } from '../features/endings/endings.tsx';
import { HintPanel, LeftSolutionPanel } from '../features/hint/hint-panel.tsx';
import { shownHint } from '../features/hint/hint.ts';
import { isPlayingForMe } from '../features/hint/play-for-me.ts';
import { hasLeftSolution } from '../features/hint/solution.ts';
import { lessonName } from '../features/lessons/lesson.ts';
import { guide } from '../features/my-game/guide.ts';
import { VerdictPanel } from '../features/verdict/verdict-panel.tsx';
import { isVerdictOpen } from '../features/verdict/verdict.ts';
import { makeRoomFor, panelPlace } from '../table/panel-room.ts';
import { Notices } from './notices.tsx';

/** Messages lie on the table, whose cards give way to them. */
export function Tray(): JSX.Element {
  const panels = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => makeRoomFor(panels.current!, panels.current!.parentElement!), []);
  return (
    <div class={'top' in panelPlace.value ? 'tray at-side' : 'tray'} style={panelPlace.value}>
      <div class="panels" ref={panels}>
        <Notices />
        <HintPanel />
        {mode.value !== 'review' && <FirstInLine />}
      </div>
    </div>
  );
}

/** The table stays calm: only the most pressing of these is shown. */
function FirstInLine(): JSX.Element | null {
  // Play for me keeps its panel up between hints.
  const isHinting = shownHint.value !== undefined || isPlayingForMe.value;
  if (isVerdictOpen.value && !isHinting) return <VerdictPanel />;
  if (hasLeftSolution.value && !isHinting) return <LeftSolutionPanel />;
  if (remark.value !== undefined && !isHinting) return <CoachPanel remark={remark.value} />;
  // The dock says what to do next.
  if (guide.value !== undefined || task.value !== undefined) return null;
  if (status.value !== 'stuck') return <FinishOffer />;
  if (isHinting || lessonName.value !== undefined || mode.value === 'past') return null;
  return <StuckPanel />;
}
