// What the won days add up to, in all the games together.
import { Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import { dateText } from '../../core/words.ts';
import { currentRun, datesIn, type Days, fullMonths, longestRun } from './days.ts';
import { Keepsake, keepsakeName } from './keepsake.tsx';
import { dailyWords } from './words.ts';

export function RunOfDays({ won, today }: { won: Days; today: string }): JSX.Element {
  const text = dailyWords.value;
  const [run, longest] = [currentRun(won, today), longestRun(won)];
  return (
    <div class={run > 0 ? 'reward' : 'reward unearned'}>
      <Flame />
      <p>
        <b>{run > 0 ? text.run(run) : text.noRun}</b>{' '}
        <small>{longest > run ? text.longestRun(longest) : text.runHelp}</small>
      </p>
    </div>
  );
}

export function MonthsKeepsake({ won, month }: { won: Days; month: string }): JSX.Element {
  const text = dailyWords.value;
  const dates = datesIn(month);
  const count = dates.filter((date) => won.has(date)).length;
  const isFull = count === dates.length;
  return (
    <div class={isFull ? 'reward' : 'reward unearned'}>
      <Keepsake month={month} />
      <p>
        <b>{text.solvedDays(count, dates.length)}</b>{' '}
        <small>{isFull ? text.earned(keepsakeName(month)) : text.toEarn}</small>
      </p>
    </div>
  );
}

export function Shelf({ won }: { won: Days }): JSX.Element | null {
  const months = fullMonths(won);
  if (months.length === 0) return null;
  return (
    <section class="shelf">
      <h3>{dailyWords.value.shelf}</h3>
      <ul>
        {months.map((month) => (
          <li key={month} title={keepsakeName(month)}>
            <Keepsake month={month} />
            <small>
              <span class="for-readers">{keepsakeName(month)}, </span>
              {dateText(`${month}-01`, { month: 'short', year: 'numeric' })}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}
