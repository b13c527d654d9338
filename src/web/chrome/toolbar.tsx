import { useComputed } from '@preact/signals';
import { CirclePlus, Lightbulb, type LucideIcon, Redo2, Settings, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { session } from '../state/current.ts';
import { openDialog } from '../state/dialog.ts';
import { showHint } from '../state/hint.ts';
import { stepThroughHistory } from '../state/play.ts';
import { words } from '../state/words.ts';

export function Toolbar(): JSX.Element {
  const { bar } = words.value;
  const canUndo = useComputed(() => session.value.canUndo).value;
  const canRedo = useComputed(() => session.value.canRedo).value;
  const isWon = useComputed(() => session.value.won).value;
  return (
    <nav class="toolbar">
      <Tool icon={CirclePlus} label={bar.newGame} run={() => (openDialog.value = 'new-game')} />
      <Tool icon={Undo2} label={bar.undo} enabled={canUndo} run={() => stepThroughHistory('undo')} />
      <Tool icon={Redo2} label={bar.redo} enabled={canRedo} run={() => stepThroughHistory('redo')} />
      <Tool icon={Lightbulb} label={bar.hint} enabled={!isWon} run={() => isWon || void showHint()} />
      <Tool icon={Settings} label={bar.settings} run={() => (openDialog.value = 'settings')} />
    </nav>
  );
}

interface ToolProps {
  icon: LucideIcon;
  label: string;
  enabled?: boolean;
  run: () => void;
}

// Not `disabled`, which would throw the keyboard's focus out on the last undo.
function Tool({ icon: Icon, label, enabled = true, run }: ToolProps): JSX.Element {
  return (
    <button type="button" aria-label={label} aria-disabled={!enabled} onClick={run}>
      <Icon />
      <span>{label}</span>
    </button>
  );
}
