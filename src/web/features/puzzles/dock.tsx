import { CircleCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadShelf } from '../../../loading/puzzles.ts';
import type { OwnMistake, PuzzleTask } from '../../../session/task.ts';
import { ratedTries } from '../../../session/tries.ts';
import { gameId, task } from '../../core/current.ts';
import { tellNotFetched } from '../../core/loading.ts';
import { showNotice } from '../../core/notice.ts';
import { goBackTo } from '../../core/play.ts';
import { isRepeatPress } from '../../core/presses.ts';
import { words } from '../../core/words.ts';
import { Button, CloseButton } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { shownHint } from '../hint/hint.ts';
import { returnToOwnGame } from '../new-game/dealing.ts';
import { isVerdictOpen } from '../verdict/verdict.ts';
import { followPractice, standing } from './judging.ts';
import { readTries, tries } from './results.ts';
import { puzzleSaying, retrySaying } from './sayings.ts';
import { PUZZLE_BOOK, startAnotherMistake, startNextPuzzle } from './starting.ts';
import { puzzleWords } from './words.ts';
import './puzzles.css';

export function PracticeDock(): JSX.Element {
  const shelf = useLoaded(
    async () => (await Promise.all([loadShelf(PUZZLE_BOOK).catch(tellNotFetched), readTries()]))[0],
    [],
  );
  useEffect(() => shelf && followPractice(), [shelf]);
  const [text, asked, now] = [puzzleWords.value, task.value!, standing.value];
  const isPuzzle = 'rating' in asked;
  const isDone = now?.kind === 'solved' || now?.kind === 'also-good';
  const { lead, more } = isPuzzle ? puzzleSaying(asked, shelf) : retrySaying(asked);
  const goOn = (event: MouseEvent): void => {
    // The second half of a double tap would skip the one that has just come.
    if (event.detail > 0 && isRepeatPress()) return;
    const next = isPuzzle
      ? startNextPuzzle(asked.preset, asked.pick === 'by-theme' ? asked.theme : undefined, asked)
      : goToAnotherMistake(asked);
    void next.catch(tellNotFetched);
  };
  return (
    <section
      class={`dock lesson practice ${shownHint.value || isVerdictOpen.value ? 'gives-way' : ''}`}
      aria-label={isPuzzle ? words.value.learn.puzzles : words.value.learn.mistakes}
      data-practice={now?.isFresh ? now.kind : 'judging'}
    >
      <header class="scrolls" tabIndex={0}>
        <p aria-live="polite">
          <b>
            {isDone && <CircleCheck />} {lead}
          </b>{' '}
          <span class="soft">{more}</span>
        </p>
        <CloseButton label={text.leave} onClose={returnToOwnGame} />
      </header>
      <footer>
        {isPuzzle && now?.kind !== 'wrong' && <Ratings puzzle={asked} isDone={isDone} />}
        {now?.kind === 'wrong' && (
          <Button kind="primary" onClick={() => goBackTo(now.backTo)}>
            {text.takeBack}
          </Button>
        )}
        <Button key="on" kind={isDone ? 'primary' : undefined} onClick={goOn}>
          {isDone ? (isPuzzle ? text.next : text.nextMistake) : text.skip}
        </Button>
      </footer>
    </section>
  );
}

async function goToAnotherMistake(after: OwnMistake): Promise<void> {
  if (await startAnotherMistake(after)) return;
  returnToOwnGame();
  showNotice({ text: () => puzzleWords.value.noMoreMistakes });
}

function Ratings({ puzzle, isDone }: { puzzle: PuzzleTask; isDone: boolean }): JSX.Element {
  const text = puzzleWords.value;
  const rated = isDone ? ratedTries(tries.value).find(({ id }) => id === gameId.value) : undefined;
  const change = rated && rated.after - rated.before;
  return (
    <small>
      {text.difficulty(String(puzzle.rating))}
      {rated && (
        <span>
          {text.rating} <strong data-rating>{rated.after}</strong> (
          {change! < 0 ? `−${-change!}` : `+${change}`})
        </span>
      )}
    </small>
  );
}
