import { CirclePlus, Lightbulb, type LucideIcon, Menu, Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { openDialog } from '../core/dialog.ts';
import { isOffered } from '../core/permission.ts';
import { stepThroughHistory } from '../core/play.ts';
import { isRepeatPress } from '../core/presses.ts';
import { words } from '../core/words.ts';
import { DailyMark, markId, watchForDaily } from '../features/daily/mark.tsx';
import { showHint } from '../features/hint/hint.ts';
import { VERDICT_ICONS } from '../features/verdict/verdict-panel.tsx';
import { askVerdict, verdict } from '../features/verdict/verdict.ts';

export function Toolbar(): JSX.Element {
  const { bar, verdict: text } = words.value;
  const light = isOffered('verdict') ? verdict.value : undefined;
  useEffect(watchForDaily, []);
  return (
    <nav class="toolbar" data-light={light}>
      <Tool icon={CirclePlus} label={bar.newGame} run={() => (openDialog.value = 'new-game')} />
      <Tool
        icon={Undo2}
        label={bar.undo}
        enabled={isOffered('undo')}
        run={() => stepThroughHistory('undo')}
      />
      <Tool
        icon={Redo2}
        label={bar.redo}
        enabled={isOffered('redo')}
        run={() => stepThroughHistory('redo')}
      />
      <Tool icon={Lightbulb} label={bar.hint} enabled={isOffered('hint')} run={askForHint} />
      <Tool
        icon={VERDICT_ICONS[light ?? 'unknown']}
        label={text.ask}
        state={light && text.answers[light]}
        enabled={isOffered('verdict')}
        run={askVerdict}
      />
      <Tool icon={Menu} label={bar.menu} mark={markId('menu')} run={() => (openDialog.value = 'menu')} />
    </nav>
  );
}

/** The second half of a double tap would pass over the best move, unread. A key's click has no count. */
function askForHint(click: MouseEvent): void {
  if (click.detail === 0 || !isRepeatPress()) void showHint();
}

interface ToolProps {
  icon: LucideIcon;
  label: string;
  /** What the icon shows, for those who cannot see it. */
  state?: string;
  /** The id of the daily deal's mark, while it has one. */
  mark?: string;
  enabled?: boolean;
  run: (click: MouseEvent) => void;
}

// Not `disabled`, which would throw the keyboard's focus out on the last undo.
function Tool({ icon: Icon, label, state, mark, enabled = true, run }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={state && 'lit'}
      title={label}
      aria-label={state ? `${label} ${state}` : label}
      aria-describedby={mark}
      aria-disabled={!enabled}
      onClick={(click) => enabled && run(click)}
    >
      <Icon />
      <span>{label}</span>
      {mark && <DailyMark id={mark} />}
    </button>
  );
}
