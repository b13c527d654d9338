import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { namedCards } from '../../core/current.ts';
import { correctTable } from './editor/subject.ts';
import { myGameWords } from './words.ts';

/** A game that was dealt here has nothing to correct. */
export function CorrectButton(): JSX.Element | null {
  if (namedCards.value === undefined) return null;
  const label = myGameWords.value.dock.correct;
  return (
    <button type="button" class="button correct" aria-label={label} onClick={correctTable}>
      <Pencil />
      <span>{label}</span>
    </button>
  );
}
