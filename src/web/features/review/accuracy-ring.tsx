import type { JSX } from 'preact';
import { skillWords } from './words.ts';
import './accuracy.css';

/** The ring is as full as the accuracy is high. */
export function AccuracyRing({ accuracy }: { accuracy: number }): JSX.Element {
  return (
    <span class="accuracy-ring" title={skillWords.value.accuracy} data-accuracy={accuracy}>
      <svg viewBox="0 0 36 36" aria-hidden="true">
        <circle cx="18" cy="18" r="16" />
        <circle cx="18" cy="18" r="16" pathLength="100" stroke-dasharray={`${accuracy} 100`} />
      </svg>
      <span aria-hidden="true">{accuracy}</span>
      <span class="for-readers">
        {skillWords.value.accuracy} {skillWords.value.outOf(accuracy)}.{' '}
      </span>
    </span>
  );
}
