import { useSignal } from '@preact/signals';
import { CircleCheck, History, Sun } from 'lucide-preact';
import type { JSX } from 'preact';
import type { PuzzleShelf } from '../../../engine/puzzles.ts';
import { presetOf } from '../../../games/books.ts';
import { loadShelf } from '../../../loading/puzzles.ts';
import { puzzleOfTheDay } from '../../../session/next-task.ts';
import { keyOfTask, type PuzzleTask } from '../../../session/task.ts';
import { FIRST_RATING, ratedTries } from '../../../session/tries.ts';
import { task } from '../../core/current.ts';
import { closeDialog } from '../../core/dialog.ts';
import { tellNotFetched } from '../../core/loading.ts';
import { ownRules } from '../../core/opening.ts';
import { language, namesOf, numberText, words } from '../../core/words.ts';
import { appraisalsStored } from '../../storage/appraisals.ts';
import { Button, Choice, Dialog, Entry, Fold } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useToday } from '../daily/use-today.ts';
import { readTries, tries } from './results.ts';
import {
  mistakesToRetry,
  PUZZLE_BOOK,
  puzzlesOf,
  startMistakes,
  startNextPuzzle,
  startPuzzle,
} from './starting.ts';
import { puzzleWords } from './words.ts';
import './puzzles.css';

const MOST_PLOTTED = 50;

export async function loadPuzzlesDialog(): Promise<() => JSX.Element> {
  const [shelf] = await Promise.all([loadShelf(PUZZLE_BOOK), readTries(), import('./dock.tsx')]);
  return () => <PuzzlesDialog shelf={shelf} />;
}

function leaveFor(starting: () => Promise<unknown>): () => void {
  return () => {
    closeDialog();
    void starting().catch(tellNotFetched);
  };
}

/** That of the last puzzle, or else of the player's own game. */
function usualPreset({ presets }: PuzzleShelf): string {
  const onTable = task.peek();
  const lastTried = tries.peek().findLast(({ rating }) => rating !== undefined);
  const last = onTable && 'preset' in onTable ? onTable.preset : lastTried?.task.split('/')[0];
  return presets.find((name) => name === (last ?? presetOf(ownRules()))) ?? presets[0];
}

function PuzzlesDialog({ shelf }: { shelf: PuzzleShelf }): JSX.Element {
  const [text, { learn }] = [puzzleWords.value, words.value];
  const preset = useSignal(usualPreset(shelf));
  const puzzles = useLoaded(() => puzzlesOf(preset.value).catch(tellNotFetched), [preset.value]);
  const mistakes = useLoaded(mistakesToRetry, [appraisalsStored.value]);
  const footer = (
    <Button kind="primary" autofocus onClick={leaveFor(() => startNextPuzzle(preset.value))}>
      {tries.value.length > 0 ? text.next : text.first}
    </Button>
  );
  return (
    <Dialog title={learn.puzzles} footer={footer} class="puzzles" isTall>
      <Rating />
      <Choice
        label={text.kind}
        value={preset.value}
        options={shelf.presets.map((name) => [name, namesOf(PUZZLE_BOOK).presets[name]!.name])}
        onChange={(chosen) => (preset.value = chosen)}
      />
      <div class="entries">
        <OfTheDay preset={preset.value} puzzles={puzzles} />
        <Entry
          icon={History}
          label={learn.mistakes}
          help={mistakes?.length ? text.mistakesWaiting(mistakes.length) : mistakes ? text.noMistakes : '…'}
          disabled={!mistakes?.length}
          onClick={leaveFor(() => startMistakes(mistakes!))}
        />
      </div>
      <Fold title={text.byTheme}>
        {Object.entries(shelf.words[language.value].themes).map(([theme, name]) => (
          <Theme key={theme} name={name} puzzles={puzzles?.filter((each) => each.theme === theme) ?? []} />
        ))}
      </Fold>
      <small>
        {text.whatCounts} {text.simulated}
      </small>
    </Dialog>
  );
}

function Rating(): JSX.Element {
  const text = puzzleWords.value;
  const rated = ratedTries(tries.value);
  const line = [FIRST_RATING, ...rated.map(({ after }) => after)].slice(-MOST_PLOTTED);
  const [low, high] = [Math.min(...line), Math.max(...line)];
  const points = line.map(
    (rating, index) =>
      `${(100 * index) / (line.length - 1)},${92 - (84 * (rating - low)) / (high - low || 1)}`,
  );
  const solved = rated.filter((each) => each.solved).length;
  return (
    <div class="puzzle-rating">
      <p>
        {text.rating} <strong data-rating>{line.at(-1)}</strong>
      </p>
      {rated.length > 1 && (
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={points.join(' ')} />
        </svg>
      )}
      <small>
        {rated.length > 0 ? text.solvedOf(numberText(solved), numberText(rated.length)) : text.noneTried}
      </small>
    </div>
  );
}

function OfTheDay({ preset, puzzles }: { preset: string; puzzles: PuzzleTask[] | undefined }): JSX.Element {
  const text = puzzleWords.value;
  const today = useToday();
  const key = puzzles && keyOfTask(puzzleOfTheDay(puzzles, today));
  const own = tries.value.filter((tried) => tried.task === key);
  const state = own.some(({ solved }) => solved) ? 'solved' : own.length > 0 ? 'tried' : 'waiting';
  return (
    <Entry
      icon={state === 'solved' ? CircleCheck : Sun}
      label={words.value.learn.puzzleOfTheDay}
      help={text.ofTheDayHelp[state]}
      onClick={leaveFor(async () =>
        startPuzzle({ ...puzzleOfTheDay(await puzzlesOf(preset), today), pick: 'of-the-day' }),
      )}
    />
  );
}

function Theme({ name, puzzles }: { name: string; puzzles: PuzzleTask[] }): JSX.Element | null {
  if (puzzles[0] === undefined) return null;
  const { preset, theme } = puzzles[0];
  const solvedKeys = new Set(tries.value.flatMap((tried) => (tried.solved ? tried.task : [])));
  const solved = puzzles.filter((each) => solvedKeys.has(keyOfTask(each))).length;
  return (
    <button type="button" class="listed" onClick={leaveFor(() => startNextPuzzle(preset, theme))}>
      <span>{name}</span>{' '}
      <small>{puzzleWords.value.solvedInTheme(numberText(solved), numberText(puzzles.length))}</small>
    </button>
  );
}
