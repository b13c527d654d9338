import { Check, ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { dateText } from '../../core/words.ts';
import { IconButton } from '../../ui/controls.tsx';
import { type DailyAttempt, datesIn, monthAfter, monthBefore } from './days.ts';
import { dailyWords } from './words.ts';

/** From a Monday. */
const A_WEEK = Array.from({ length: 7 }, (_, day) => `2024-01-0${day + 1}`);
const STATES = ['solved', 'elsewhere', 'begun'] as const;

interface CalendarProps {
  month: string;
  today: string;
  attempts: readonly DailyAttempt[];
  /** Those of the chosen deals, as a link writes them. */
  rules: string | undefined;
  onMonth: (month: string) => void;
  onDay: (date: string) => void;
}

/** A day can be both begun here and solved elsewhere. */
function statesOf(attempts: readonly DailyAttempt[], rules: string | undefined): (typeof STATES)[number][] {
  const here = attempts.filter((attempt) => attempt.rules === rules);
  if (here.some(({ isWon }) => isWon)) return ['solved'];
  const isWonElsewhere = attempts.some(({ isWon }) => isWon);
  return STATES.filter((state) =>
    state === 'begun' ? here.length > 0 : state === 'elsewhere' && isWonElsewhere,
  );
}

const DAYS_BY_ARROW: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

function followArrow(event: KeyboardEvent): void {
  const days = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('button.day')];
  const [from, step] = [days.indexOf(event.target as HTMLElement), DAYS_BY_ARROW[event.key]];
  if (from < 0 || step === undefined) return;
  event.preventDefault();
  days[from + step]?.focus();
}

export function Calendar({ month, today, attempts, rules, onMonth, onDay }: CalendarProps): JSX.Element {
  const text = dailyWords.value;
  const later = monthAfter(month, today, attempts);
  const inMonth = attempts.filter(({ date }) => date.startsWith(month));
  const days = datesIn(month).map((date) => {
    const played = inMonth.filter((attempt) => attempt.date === date);
    return { date, isOpen: date <= today || played.length > 0, states: statesOf(played, rules) };
  });
  const first = `${month}-01`;
  return (
    <div class="calendar" onKeyDown={followArrow}>
      <div class="month">
        <IconButton icon={ChevronLeft} label={text.earlier} onClick={() => onMonth(monthBefore(month))} />
        <h3 aria-live="polite">{dateText(first, { month: 'long', year: 'numeric' })}</h3>
        <IconButton
          icon={ChevronRight}
          label={text.later}
          enabled={later !== undefined}
          onClick={() => onMonth(later!)}
        />
      </div>
      {A_WEEK.map((date) => (
        <small key={date} aria-hidden="true">
          {dateText(date, { weekday: 'short' }).slice(0, 2)}
        </small>
      ))}
      {days.map(({ date, isOpen, states }, index) => (
        <button
          key={date}
          type="button"
          class={['day', ...states].join(' ')}
          style={index === 0 ? { gridColumnStart: new Date(first).getUTCDay() || 7 } : undefined}
          disabled={!isOpen}
          aria-current={date === today ? 'date' : undefined}
          aria-label={[
            dateText(date, { day: 'numeric', month: 'long' }),
            ...states.map((state) => text.states[state]),
          ].join(', ')}
          onClick={() => onDay(date)}
        >
          {index + 1}
          {states.includes('solved') && <Check />}
        </button>
      ))}
      <p class="key" aria-hidden="true">
        {STATES.filter((state) => days.some(({ states }) => states.includes(state))).map((state) => (
          <small key={state}>
            <i class={`day ${state}`}>{state === 'solved' && <Check />}</i>
            {text.states[state]}
          </small>
        ))}
      </p>
    </div>
  );
}
