import { useSignal } from '@preact/signals';
import { ChartSpline } from 'lucide-preact';
import type { JSX } from 'preact';
import { parseLink } from '../../../formats/link.ts';
import { NO_DATE } from '../../../session/dates.ts';
import { isWin } from '../../../session/statistics.ts';
import type { Summary } from '../../../session/summary.ts';
import { clockText } from '../../../wording/text.ts';
import { closeDialog } from '../../core/dialog.ts';
import { switchTo } from '../../core/opening.ts';
import { can } from '../../core/permission.ts';
import { dateText, startText, words } from '../../core/words.ts';
import { gameWithId } from '../../storage/reading.ts';
import { Button, IconButton } from '../../ui/controls.tsx';
import { dateOf } from '../daily/date-of.ts';
import { openReview } from '../review/review.ts';
import { skillWords } from '../review/words.ts';

const FIRST_LISTED = 15;

async function reopen(id: string, { reviews }: { reviews: boolean }): Promise<void> {
  closeDialog();
  const game = await gameWithId(id);
  if (game === undefined) return;
  switchTo(game, { looks: true });
  if (reviews && can('review')) await openReview();
}

export function History({
  games,
  replayIds,
}: {
  games: readonly Summary[];
  replayIds: ReadonlySet<string>;
}): JSX.Element {
  const text = words.value.statistics;
  const listed = useSignal(FIRST_LISTED);
  if (games.length === 0) return <p>{text.noGames}</p>;
  return (
    <>
      <h3>{text.history}</h3>
      <ul class="history">
        {games.slice(0, listed.value).map((game) => (
          <PastGame key={game.id} game={game} isReplay={replayIds.has(game.id)} />
        ))}
      </ul>
      {games.length > listed.value && <Button onClick={() => (listed.value *= 3)}>{text.more}</Button>}
    </>
  );
}

function PastGame({ game, isReplay }: { game: Summary; isReplay: boolean }): JSX.Element {
  const { statistics: text, newGame, review } = words.value;
  const link = parseLink(new URLSearchParams(game.link));
  const start = link.ok ? link.value?.start : undefined;
  const name = start ? startText({ start, origin: game.origin }) : '';
  const accuracy = game.appraisal?.accuracy;
  const facts = [
    game.createdAt !== NO_DATE && dateText(dateOf(new Date(game.createdAt)), { dateStyle: 'medium' }),
    newGame.movesMade(game.moves),
    clockText(game.elapsedMs),
    accuracy !== undefined && skillWords.value.inHistory(accuracy),
    game.assisted && text.assisted,
    isReplay && text.replay,
  ];
  return (
    <li>
      <button type="button" class="listed" onClick={() => void reopen(game.id, { reviews: false })}>
        {name} {isWin(game) && <mark>{text.cameOut}</mark>}
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </button>
      <IconButton
        icon={ChartSpline}
        label={`${review.title}: ${name}`}
        onClick={() => void reopen(game.id, { reviews: true })}
      />
    </li>
  );
}
