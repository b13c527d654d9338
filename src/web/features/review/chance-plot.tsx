import type { JSX } from 'preact';
import { chanceText, words } from '../../core/words.ts';
import { findings, shownStep, showStep } from './review.ts';

/** The chance after each move. An unseen slider lies over it, which gives it touch, keys and a spoken value. */
export function ChancePlot({ moves }: { moves: number }): JSX.Element {
  const text = words.value.review;
  const { chances, notes, fate } = findings.value;
  const step = shownStep.value;
  const xOf = (played: number): number => (100 * played) / Math.max(1, moves);
  const yOf = (played: number): number => 100 - 100 * (chances[played] ?? 0);
  const curve = chances.map((_, played) => `${xOf(played)},${yOf(played)}`).join(' ');
  const caption = text.chance(chanceText(chances[step]));
  return (
    <div class="plot">
      <svg aria-hidden="true">
        {fate.firstLost !== null && (
          <rect
            class="lost"
            x={`${xOf(fate.firstLost)}%`}
            width={`${100 - xOf(fate.firstLost)}%`}
            height="100%"
          />
        )}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,100 ${curve} ${xOf(Math.max(0, chances.length - 1))},100`} />
          <polyline points={curve} />
        </svg>
        <line class="cursor" x1={`${xOf(step)}%`} x2={`${xOf(step)}%`} y2="100%" />
        {notes.map(({ number, kind }) => (
          <circle key={number} class={kind} cx={`${xOf(number - 1)}%`} cy={`${yOf(number - 1)}%`} r="5" />
        ))}
      </svg>
      <input
        type="range"
        max={moves}
        value={step}
        aria-label={text.plot}
        aria-valuetext={`${text.after(step, moves)}. ${caption}`}
        onInput={(event) => showStep(event.currentTarget.valueAsNumber)}
      />
      <small aria-hidden="true">
        <span>{caption}</span>
        <span>{text.after(step, moves)}</span>
      </small>
    </div>
  );
}
