import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { rulesQuery } from '../../../formats/link.ts';
import { bookOf, GAME_IDS } from '../../../games/books.ts';
import { loadDailyLists } from '../../../loading/daily.ts';
import { closeDialog } from '../../core/dialog.ts';
import { tellNotFetched } from '../../core/loading.ts';
import { ownRules } from '../../core/opening.ts';
import { namesOf, words } from '../../core/words.ts';
import { Button, Choice, Dialog } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Calendar } from './calendar.tsx';
import './daily-dialog.css';
import { dateOf } from './date-of.ts';
import { daysWon, monthOf } from './days.ts';
import { gamesSoFar } from './games-so-far.ts';
import { loadDaily, playDaily, usualPreset } from './playing.ts';
import { MonthsKeepsake, RunOfDays, Shelf } from './rewards.tsx';
import { dailyAttemptsAmong } from './stored-days.ts';
import { useToday } from './use-today.ts';
import { dailyWords } from './words.ts';

function giveUp(): undefined {
  closeDialog();
  tellNotFetched();
}

export function DailyDialog(): JSX.Element {
  const text = dailyWords.value;
  const today = useToday();
  const chosen = useSignal<{ game: string; preset?: string }>({ game: ownRules().game });
  const { game } = chosen.value;
  const lists = useLoaded(() => loadDailyLists({ game }).catch(giveUp), [game]);
  const preset = chosen.value.preset ?? (lists && usualPreset({ game }, lists));
  const presets = Object.keys(lists ?? {});
  const turnedTo = useSignal<string | undefined>(undefined);
  const month = turnedTo.value ?? monthOf(today);
  const attempts = useLoaded(async () => dailyAttemptsAmong(await gamesSoFar()), []);
  const won = useMemo(() => attempts && daysWon(attempts), [attempts]);
  const rules = preset && rulesQuery(bookOf({ game }).presets[preset]!);
  const isTodaySolved = attempts?.some((each) => each.date === today && each.rules === rules && each.isWon);

  const play = (date: string): void => {
    closeDialog();
    void loadDaily({ game }, preset)
      .then((choice) => playDaily(choice, date))
      .catch(tellNotFetched);
  };
  const footer = (
    <Button kind="primary" autofocus onClick={() => play(dateOf(new Date()))}>
      {isTodaySolved ? text.playTodayAgain : text.playToday}
    </Button>
  );
  return (
    <Dialog class="daily" title={words.value.daily.title} footer={footer} isTall>
      <div class="which-deal">
        <small>{text.help}</small>
        <select
          aria-label={text.game}
          value={game}
          onChange={(event) => (chosen.value = { game: event.currentTarget.value })}
        >
          {GAME_IDS.map((each) => (
            <option key={each} value={each}>
              {namesOf({ game: each }).game}
            </option>
          ))}
        </select>
        {presets.length > 1 && (
          <Choice
            label={text.rules}
            value={preset}
            options={presets.map((name) => [name, namesOf({ game }).presets[name]!.name])}
            onChange={(name) => (chosen.value = { game, preset: name })}
          />
        )}
      </div>
      <Calendar
        month={month}
        today={today}
        attempts={attempts ?? []}
        rules={rules}
        onMonth={(next) => (turnedTo.value = next)}
        onDay={play}
      />
      {won && (
        <>
          <div class="rewards">
            <RunOfDays won={won} today={today} />
            <MonthsKeepsake won={won} month={month} />
          </div>
          <Shelf won={won} />
        </>
      )}
    </Dialog>
  );
}
