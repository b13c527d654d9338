import { CalendarDays, Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { presetOf } from '../../../games/books.ts';
import type { Session } from '../../../session/session.ts';
import { closeDialog, openDialog } from '../../core/dialog.ts';
import { tellNotFetched } from '../../core/loading.ts';
import { ownRules } from '../../core/opening.ts';
import { dateText, namesOf, words } from '../../core/words.ts';
import { IconButton } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { DailyMark } from '../daily/mark.tsx';
import { dailyInProgress, isDailySolved, loadDaily, playDaily } from '../daily/playing.ts';
import { chooserWords } from './words.ts';

interface Today {
  readonly preset?: string;
  readonly isSolved: boolean;
  readonly begun?: Session;
}

export function TodaysDeal({ today }: { today: string }): JSX.Element {
  const text = chooserWords.value;
  const own = ownRules();
  const look = async (): Promise<Today> => {
    const choice = await loadDaily(own);
    const [isSolved, begun] = await Promise.all([
      isDailySolved(choice, today),
      dailyInProgress(choice, today),
    ]);
    return { preset: presetOf(choice.rules), isSolved, begun };
  };
  // A failure is told when the deal is asked for.
  const { preset, isSolved, begun } = useLoaded(() => look().catch(() => undefined), [today]) ?? {};
  const play = (): void => {
    closeDialog();
    void loadDaily(own)
      .then((choice) => playDaily(choice, today))
      .catch(tellNotFetched);
  };
  const names = namesOf(own);
  const { go, movesMade } = words.value.newGame;
  const variant = names.presets[preset ?? '']?.name;
  const state = begun ? movesMade(begun.record.played) : isSolved ? text.solvedToday : variant;
  return (
    <div class="todays-deal">
      <button type="button" onClick={play}>
        <time class="leaf" dateTime={today}>
          <span>{dateText(today, { month: 'short' }).replace('.', '')}</span> {Number(today.slice(-2))}
          {isSolved && <Check />}
        </time>{' '}
        <span>
          <b>{words.value.daily.title}</b> <DailyMark />{' '}
          <small>
            {state === undefined || state === names.game ? names.game : `${names.game} · ${state}`}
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
