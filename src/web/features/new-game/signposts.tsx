// The table's quiet signs that there are other games, and a daily deal.
import { CalendarDays, ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { openDialog } from '../../core/dialog.ts';
import { words } from '../../core/words.ts';
import { DailyMark, markId } from '../daily/mark.tsx';

export function GameButton({ name }: { name: string }): JSX.Element {
  return (
    <button
      type="button"
      class="game-button"
      title={words.value.newGame.chooseGame}
      aria-haspopup="dialog"
      onClick={() => (openDialog.value = 'new-game')}
    >
      <span>{name}</span>
      <ChevronDown />
    </button>
  );
}

export function DailyButton(): JSX.Element {
  const { daily, newGame } = words.value;
  const mark = markId('table');
  return (
    <button
      type="button"
      class="daily-button"
      aria-label={daily.title}
      aria-describedby={mark}
      aria-haspopup="dialog"
      onClick={() => (openDialog.value = 'daily')}
    >
      <CalendarDays />
      <span>{newGame.daily}</span>
      <DailyMark id={mark} />
    </button>
  );
}
