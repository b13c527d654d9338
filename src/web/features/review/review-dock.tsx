import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { lostAt } from '../../../advice/fate.ts';
import { explainNote, recount, summarise } from '../../../wording/review.ts';
import { game, session } from '../../core/current.ts';
import { tellNotFetched } from '../../core/loading.ts';
import { routeText } from '../../core/pile-text.ts';
import { language, words } from '../../core/words.ts';
import { Button, CloseButton, IconButton } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Comparison } from '../ranking/comparison.tsx';
import { ChancePlot } from './chance-plot.tsx';
import {
  chosenStep,
  closeReview,
  findings,
  playedMove,
  playOnFromShown,
  type ReviewedLine,
  shownNote,
  shownStep,
  showStep,
} from './review.ts';

export function ReviewDock({ line }: { line: ReviewedLine }): JSX.Element {
  const text = words.value.review;
  const { fate, isFateFinal, chances, notes, skill } = findings.value;
  const fetched = useLoaded(() => import('./skill-remark.tsx').catch(tellNotFetched), []);
  const [step, last] = [shownStep.value, line.moves.length];
  const noted = notes.map(({ number }) => number - 1);
  const isDone = chances.length > last;
  const mistakes = notes.filter(({ kind }) => kind === 'mistake').length;
  const element = useRef<HTMLElement>(null);
  // The button that opened it may be gone, and the focus with it.
  useEffect(() => element.current!.focus(), []);
  const remarks = useRef<HTMLDivElement>(null);
  // Where there is no room for both, the summary has been read once the player steps, and gives way to the move.
  useLayoutEffect(() => {
    const move = remarks.current!.querySelector<HTMLElement>('.next-move')!;
    if (chosenStep.value !== undefined) remarks.current!.scrollTop = move.offsetTop;
  }, [chosenStep.value, skill]);
  return (
    <section
      ref={element}
      tabIndex={-1}
      class="dock review"
      aria-label={text.title}
      data-review={isDone ? 'done' : 'working'}
    >
      <CloseButton onClose={closeReview} />
      <div ref={remarks} class="remarks scrolls" tabIndex={0}>
        <p role="status">
          {skill?.hadChoice && fetched && <fetched.AccuracyRing accuracy={skill.accuracy} />}
          <b>
            {summarise(game.value, fate, line.positions, language.value, isFateFinal) || text.working}
          </b>{' '}
          {isDone && game.value.coach && text.mistakes(mistakes)}
        </p>
        <div aria-live="polite" class="skill">
          {skill && fetched && <fetched.SkillRemark findings={{ ...findings.value, skill }} />}
        </div>
        <NextMove line={line} />
        <Comparison played={playedMove.value} />
      </div>
      <ChancePlot moves={last} />
      <progress aria-label={text.working} max={last + 1} value={chances.length} hidden={isDone} />
      <footer>
        <IconButton
          icon={ChevronsLeft}
          label={text.previousNote}
          onClick={() => showStep(noted.findLast((at) => at < step) ?? 0)}
        />
        <IconButton icon={ChevronLeft} label={text.previous} onClick={() => showStep(step - 1)} />
        <IconButton icon={ChevronRight} label={text.next} onClick={() => showStep(step + 1)} />
        <IconButton
          icon={ChevronsRight}
          label={text.nextNote}
          onClick={() => showStep(noted.find((at) => at > step) ?? last)}
        />
        <Button kind="primary" disabled={step === last && session.value.won} onClick={playOnFromShown}>
          {text.playOn}
        </Button>
      </footer>
    </section>
  );
}

function NextMove({ line: { positions, moves } }: { line: ReviewedLine }): JSX.Element {
  const text = words.value.review;
  const [step, note] = [shownStep.value, shownNote.value];
  const [before, played] = [positions[step]!, moves[step]];
  const isFatal = lostAt(findings.value.fate) === step + 1;
  return (
    <div class="next-move" aria-live="polite">
      <p>
        <b>{played ? `${text.move(step + 1)}:` : text.end}</b>{' '}
        {note && <mark class={note.kind}>{text.kinds[note.kind]}</mark>}{' '}
        {isFatal && <mark class="fatal">{text.fatal}</mark>}{' '}
        {played && recount(game.value, before, played, language.value)}{' '}
        {played && <span class="for-readers">{routeText(before, played)}</span>}
      </p>
      {note && <p class="soft">{explainNote(game.value, note, before, language.value).join(' ')}</p>}
    </div>
  );
}
