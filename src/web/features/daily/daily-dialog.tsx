import { useSignal } from '@preact/signals';
import { Check, ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { closeDialog } from '../../core/dialog.ts';
import { tellNotFetched } from '../../core/loading.ts';
import { offerOf } from '../../core/offers.ts';
import { dateText, namesOf, words } from '../../core/words.ts';
import { Button, Choice, Dialog, IconButton } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { type DailyChoice, dateOf, isDailySolved, playDaily, usualDaily } from './daily.ts';
import { useToday } from './use-today.ts';

/** From a Monday. */
const A_WEEK = Array.from({ length: 7 }, (_, day) => `2024-01-0${day + 1}`);

export function DailyDialog(): JSX.Element {
  const text = words.value.daily;
  const offer = offerOf('daily');
  const { presets } = offer.part;
  const preset = useSignal(usualDaily().preset);
  const choice = { ...offer, preset: preset.value };
  const play = (date: string): void => {
    closeDialog();
    void playDaily(choice, date).catch(tellNotFetched);
  };
  const footer = (
    <Button kind="primary" autofocus onClick={() => play(dateOf(new Date()))}>
      {text.playToday}
    </Button>
  );
  return (
    <Dialog title={text.title} footer={footer}>
      <Choice
        label={text.help}
        value={preset.value}
        options={presets.map((name) => [name, namesOf(offer.book).presets[name]!.name])}
        onChange={(chosen) => (preset.value = chosen)}
      />
      <Calendar choice={choice} onChosen={play} />
    </Dialog>
  );
}

function Calendar({
  choice,
  onChosen,
}: {
  choice: DailyChoice;
  onChosen: (date: string) => void;
}): JSX.Element {
  const text = words.value.daily;
  const monthsBack = useSignal(0);
  const today = useToday();
  const now = new Date(`${today}T12:00`);
  const dayOf = (day: number): Date =>
    new Date(now.getFullYear(), now.getMonth() - monthsBack.value, day, 12);
  const dates = Array.from({ length: 31 }, (_, index) => dateOf(dayOf(index + 1))).filter(
    (date, _, [first]) => date.startsWith(first!.slice(0, 7)),
  );
  const solved = useLoaded(
    () => Promise.all(dates.map((date) => isDailySolved(choice, date))).catch(tellNotFetched),
    [choice.preset, dates[0]],
  );
  return (
    <div class="calendar">
      <div class="month">
        <IconButton icon={ChevronLeft} label={text.earlier} onClick={() => monthsBack.value++} />
        <h3 aria-live="polite">
          {dateText(dates[0]!, { month: 'long', year: 'numeric' })}
          <small>{text.solvedDays(solved?.filter(Boolean).length ?? 0)}</small>
        </h3>
        <IconButton
          icon={ChevronRight}
          label={text.later}
          enabled={monthsBack.value > 0}
          onClick={() => monthsBack.value--}
        />
      </div>
      {A_WEEK.map((date) => (
        <small key={date} aria-hidden="true">
          {dateText(date, { weekday: 'short' }).slice(0, 2)}
        </small>
      ))}
      {dates.map((date, index) => (
        <button
          key={date}
          type="button"
          class={solved?.[index] ? 'solved' : undefined}
          style={index === 0 ? { gridColumnStart: dayOf(1).getDay() || 7 } : undefined}
          disabled={date > today}
          aria-current={date === today ? 'date' : undefined}
          aria-label={`${dateText(date, { day: 'numeric', month: 'long' })}${solved?.[index] ? `, ${text.solved}` : ''}`}
          onClick={() => onChosen(date)}
        >
          {index + 1}
          {solved?.[index] && <Check />}
        </button>
      ))}
    </div>
  );
}
