import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { instruct } from '../../../wording/deed.ts';
import { session } from '../../core/current.ts';
import { language, namesOf } from '../../core/words.ts';
import { Button, Dialog } from '../../ui/controls.tsx';
import { movesShared, stepsAfter } from './course.ts';
import { found } from './route.ts';
import { whereText } from './where-text.ts';
import { myGameWords } from './words.ts';
import './step-list.css';

/** Every step that is left, to copy or print. */
export function StepListDialog(): JSX.Element {
  const text = myGameWords.value.steps;
  const outcome = useSignal('');
  const { game, record, positions } = session.peek();
  const { course, endsIn } = found.peek()!;
  const shared = typeof course === 'object' ? movesShared(course, positions) : record.played;
  const lines = [
    ...(shared < record.played ? [shared === 0 ? text.restart : text.undo(record.played - shared)] : []),
    ...(typeof course === 'object' ? stepsAfter(course, shared) : []).map(({ position, moves }) => {
      const route = whereText(position, moves[0]!);
      return `${instruct(game, position, moves, language.value)}${route && ` (${route})`}`;
    }),
  ];
  const title = `${namesOf(record.rules).game}: ${endsIn === 'win' ? text.solutionTitle : text.toCardTitle}`;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(
        [title, ...lines.map((line, at) => `${at + 1}. ${line}`)].join('\n'),
      );
      outcome.value = text.copied;
    } catch {
      outcome.value = text.copyByHand;
    }
  };
  const footer = (
    <>
      <p role="status">{outcome.value}</p>
      <Button onClick={() => print()}>{text.print}</Button>
      <Button kind="primary" onClick={() => void copy()}>
        {text.copy}
      </Button>
    </>
  );
  return (
    <Dialog title={title} class="step-list" footer={footer}>
      <ol tabIndex={0} aria-label={text.list}>
        {lines.map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ol>
    </Dialog>
  );
}
