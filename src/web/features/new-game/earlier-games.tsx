import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Session } from '../../../session/session.ts';
import { gameId } from '../../core/current.ts';
import { rulesName, startText, words } from '../../core/words.ts';
import { latestGames } from '../../storage/reading.ts';
import { Button, Fold } from '../../ui/controls.tsx';
import { resume } from './choosing.ts';
import { chooserWords } from './words.ts';

const FIRST_LISTED = 10;

export function EarlierGames(): JSX.Element | null {
  const [text, { statistics }] = [chooserWords.value, words.value];
  const wanted = useSignal(FIRST_LISTED);
  // The list stays up while a longer one is read.
  const listed = useSignal<{ games: Session[]; hasMore: boolean } | undefined>(undefined);
  useEffect(() => {
    const count = wanted.value;
    void latestGames('unfinishedAt', count + 1, ({ id }) => id !== gameId.peek()).then(
      (games) => (listed.value = { games: games.slice(0, count), hasMore: games.length > count }),
    );
  }, [wanted.value]);
  if (!listed.value?.games.length) return null;

  return (
    <Fold title={text.earlier}>
      {listed.value.games.map((game) => (
        <button key={game.record.id} type="button" class="listed" onClick={() => resume(game)}>
          <span>{startText(game.record)}</span>
          <small>
            {rulesName(game.record.rules)} · {words.value.newGame.movesMade(game.record.played)}
          </small>
        </button>
      ))}
      {listed.value.hasMore && <Button onClick={() => (wanted.value *= 3)}>{statistics.more}</Button>}
    </Fold>
  );
}
