import { CalendarDays, Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { closeDialog, openDialog } from '../../core/dialog.ts';
import { tellNotFetched } from '../../core/loading.ts';
import { dateText, namesOf, words } from '../../core/words.ts';
import { IconButton } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { dailyInProgress, isDailySolved, playDaily, usualDaily } from '../daily/daily.ts';
import { chooserWords } from './words.ts';

export function TodaysDeal({ today }: { today: string }): JSX.Element {
  const text = chooserWords.value;
  const choice = usualDaily();
  // A failure is told when the deal is asked for.
  const [isSolved, begun] =
    useLoaded(
      () =>
        Promise.all([isDailySolved(choice, today), dailyInProgress(choice, today)]).catch(() => undefined),
      [today],
    ) ?? [];
  const play = (): void => {
    closeDialog();
    void playDaily(choice, today).catch(tellNotFetched);
  };
  const names = namesOf(choice.book);
  const { go, movesMade } = words.value.newGame;
  const state = begun ? movesMade(begun.record.played) : names.presets[choice.preset]!.name;
  return (
    <div class="todays-deal">
      <button type="button" onClick={play}>
        <time class="leaf" dateTime={today}>
          <span>{dateText(today, { month: 'short' }).replace('.', '')}</span> {Number(today.slice(-2))}
          {isSolved && <Check />}
        </time>{' '}
        <span>
          <b>{words.value.daily.title}</b>{' '}
          <small>
            {names.game} · {isSolved && !begun ? text.solvedToday : state}
          </small>
        </span>{' '}
        <span class={begun ? 'deed resumes' : 'deed'}>
          {begun ? text.resume : isSolved ? text.again : go}
        </span>
      </button>
      <IconButton icon={CalendarDays} label={text.calendar} onClick={() => (openDialog.value = 'daily')} />
    </div>
  );
}
