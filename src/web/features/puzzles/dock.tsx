import { CircleCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { layoutOf } from '../../../engine/layout.ts';
import type { Saying } from '../../../engine/lessons.ts';
import type { Move } from '../../../engine/move.ts';
import type { PuzzleShelf } from '../../../engine/puzzles.ts';
import { loadShelf } from '../../../loading/puzzles.ts';
import type { OwnMistake, PuzzleTask } from '../../../session/task.ts';
import { ratedTries } from '../../../session/tries.ts';
import { deedOf } from '../../../wording/deed.ts';
import type { Mood } from '../../../wording/deed-words.ts';
import { adviceAgainst } from '../../../wording/review.ts';
import { sentences } from '../../../wording/text.ts';
import { game, gameId, piles, position, session, task } from '../../core/current.ts';
import { openDialog } from '../../core/dialog.ts';
import { tellNotFetched } from '../../core/loading.ts';
import { goBackTo } from '../../core/play.ts';
import { isRepeatPress } from '../../core/presses.ts';
import { language, words } from '../../core/words.ts';
import { Button, CloseButton } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { shownHint } from '../hint/hint.ts';
import { returnToOwnGame } from '../new-game/dealing.ts';
import { followPractice, standing } from './judging.ts';
import { readTries, tries } from './results.ts';
import { mistakesToRetry, PUZZLE_BOOK, startFirstMistake, startNextPuzzle } from './starting.ts';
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
  const goOn = (): void => {
    // The second half of a double tap would skip the one that has just come.
    if (isRepeatPress()) return;
    const next = isPuzzle
      ? startNextPuzzle(asked.preset, asked.isByTheme && asked.theme, asked)
      : startAnotherMistake(asked);
    void next.catch(tellNotFetched);
  };
  return (
    <section
      class={`dock lesson practice ${shownHint.value ? 'beside-hint' : ''}`}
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

/** With none left, the list of puzzles says so. */
async function startAnotherMistake({ gameId: id, number }: OwnMistake): Promise<void> {
  const others = (await mistakesToRetry()).filter((each) => each.gameId !== id || each.number !== number);
  if (await startFirstMistake(others)) return;
  returnToOwnGame();
  openDialog.value = 'puzzles';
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

/** Told of the position that the practice began in. */
function deedAtStart(moves: readonly Move[], mood: Mood): string {
  return deedOf(game.value, session.peek().positions[0]!, moves, language.value, mood);
}

const wasClean = (): boolean => tries.value.find(({ id }) => id === gameId.value)?.solved !== false;

function puzzleSaying({ trap, theme }: PuzzleTask, shelf: PuzzleShelf | undefined): Saying {
  const [text, now] = [puzzleWords.value, standing.value];
  if (now?.kind === 'solved') {
    const more = sentences(
      text.trapWas(deedAtStart([trap], 'infinitive')),
      adviceAgainst(game.value, theme, language.value),
    );
    return { lead: wasClean() ? text.solved : text.solvedAtLast, more };
  }
  const { played } = session.value.record;
  if (now?.kind === 'wrong' && played > now.backTo)
    return now.isFresh && now.obstacle && shelf
      ? shelf.words[language.value].explain(now.obstacle)
      : text.lost;
  if (now?.kind === 'unanswered') return words.value.learn.unanswered;
  if (played === 0) {
    const { stock, waste } = layoutOf(game.value, position.value);
    const fanned = Math.max(...piles.value.map((pile) => (pile.kind === 'waste' ? pile.fanned : 0)));
    const ofStock =
      stock.length + waste.length > 0 && sentences(text.seeStock, fanned > 1 && text.turnsSeveral(fanned));
    return { ...text.task, more: sentences(text.task.more, ofStock) };
  }
  const hidden = piles.value
    .flatMap(({ kind, cards }) => (kind === 'column' ? cards : []))
    .filter(({ faceUp }) => !faceUp);
  return {
    lead: hidden.length > 0 ? text.hiddenLeft(hidden.length) : text.emptyStock,
    more: now?.isFresh ? text.onTrack : '',
  };
}

function retrySaying({ trap, theme, better }: OwnMistake): Saying {
  const [text, now] = [puzzleWords.value, standing.value];
  const { moves } = session.value;
  const advice = (cause = theme): string => adviceAgainst(game.value, cause, language.value);
  if (moves.length === 0) return text.retry(deedAtStart([trap], 'past'));
  if (now === undefined || (now.kind === 'open' && !now.isFresh)) return words.value.learn.checking;
  const later = !wasClean() && text.comesBack;
  switch (now.kind) {
    case 'solved':
      return { lead: text.best, more: sentences(advice(), later) };
    case 'also-good':
      return { lead: text.alsoGood, more: sentences(text.hintWas(deedAtStart(better, 'infinitive')), later) };
    case 'wrong':
      return { lead: moves[0] === trap ? text.sameAgain : text.noBetter, more: advice(now.cause) };
    case 'open':
      return text.carryOn;
    case 'unanswered':
      return words.value.learn.unanswered;
  }
}
