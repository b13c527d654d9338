// The lines of the result that say what was special, and the way to share it.
import { CalendarCheck, Flame, Share2, Swords, Timer } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SharedResult } from '../../../formats/shared-result.ts';
import type { Session } from '../../../session/session.ts';
import { summaryOf } from '../../../session/summary.ts';
import { clockText } from '../../../wording/text.ts';
import { openDialog } from '../../core/dialog.ts';
import { dateText } from '../../core/words.ts';
import { settings } from '../../storage/settings.ts';
import { gamesSoFar } from '../daily/games-so-far.ts';
import { Keepsake, keepsakeName } from '../daily/keepsake.tsx';
import { dailyAttemptsAmong } from '../daily/stored-days.ts';
import { useToday } from '../daily/use-today.ts';
import { dailyWords } from '../daily/words.ts';
import { isOwnWin, resultOf } from '../share/own-result.ts';
import { resultToBeat } from '../share/to-beat.tsx';
import { resultWords } from '../share/words.ts';
import { type Feat, featsOf } from './feats.ts';
import './highlights.css';
import { SolversWin } from './solvers-win.tsx';

export interface Highlights {
  readonly lines?: JSX.Element;
  readonly shareButton?: JSX.Element;
}

export async function loadHighlights(won: Session): Promise<Highlights> {
  if (!isOwnWin(won)) return {};
  const games = await gamesSoFar();
  const feats = featsOf(summaryOf(won), games, await dailyAttemptsAmong(games));
  return { lines: <Lines won={won} feats={feats} />, shareButton: <ShareButton /> };
}

function Lines({ won, feats }: { won: Session; feats: readonly Feat[] }): JSX.Element {
  const shown = feats.filter(({ kind }) => kind !== 'best-time' || settings.value.showClock);
  const list = useRef<HTMLUListElement>(null);
  // Tab goes straight to the buttons, unless there is something to scroll.
  useLayoutEffect(() => {
    const element = list.current!;
    const observer = new ResizeObserver(() => {
      element.tabIndex = element.scrollHeight > element.clientHeight ? 0 : -1;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <ul class="highlights" aria-label={resultWords.value.highlights} ref={list}>
      {resultToBeat.value && <Comparison own={resultOf(won)} other={resultToBeat.value} />}
      {shown.map((feat) => (
        <FeatLine key={feat.kind} feat={feat} />
      ))}
      <SolversWin won={won} />
    </ul>
  );
}

function ShareButton(): JSX.Element {
  return (
    <button
      type="button"
      class="share-result"
      aria-haspopup="dialog"
      onClick={() => (openDialog.value = 'share')}
    >
      <Share2 />
      {resultWords.value.share}
    </button>
  );
}

function Line({
  icon,
  more,
  children,
}: {
  icon: JSX.Element;
  more?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      {icon}
      <span>
        <b>{children}</b> {more && <small>{more}</small>}
      </span>
    </li>
  );
}

/** Moves decide, and then time. */
function Comparison({ own, other }: { own: SharedResult; other: SharedResult }): JSX.Element {
  const text = resultWords.value;
  const [moves, seconds] = [own.moves - other.moves, own.seconds - other.seconds];
  const gap = moves || seconds;
  const outcome = gap < 0 ? 'ahead' : gap > 0 ? 'behind' : 'level';
  const gaps = [text.movesGap(moves), text.timeGap(seconds, clockText(Math.abs(seconds) * 1000))];
  return (
    <Line icon={<Swords />} more={[...gaps, ...(own.hadHelp ? [text.withHelp] : [])].join(', ')}>
      {text.compared[outcome]}
    </Line>
  );
}

function FeatLine({ feat }: { feat: Feat }): JSX.Element {
  const [text, daily] = [resultWords.value, dailyWords.value];
  const today = useToday();
  if (feat.kind === 'month')
    return (
      <Line icon={<Keepsake month={feat.month} />} more={daily.earned(keepsakeName(feat.month))}>
        {text.month(dateText(`${feat.month}-01`, { month: 'long' }))}
      </Line>
    );
  if (feat.kind === 'day')
    return (
      <Line icon={<CalendarCheck />} more={feat.run > 1 ? daily.run(feat.run) : undefined}>
        {feat.date === today ? text.today : text.day(dateText(feat.date, { day: 'numeric', month: 'long' }))}
      </Line>
    );
  if (feat.kind === 'best-time')
    return (
      <Line icon={<Timer />} more={text.nextBest(clockText(feat.beforeMs))}>
        {text.bestTime}
      </Line>
    );
  return (
    <Line icon={<Flame />} more={feat.isLongest ? text.longestStreak : undefined}>
      {text.streak(feat.wins)}
    </Line>
  );
}
