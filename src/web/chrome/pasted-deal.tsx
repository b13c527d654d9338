import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { LONGEST_DEAL_BYTES, parseDeal } from '../../formats/read-deal.ts';
import type { Rules } from '../../games/registry.ts';
import type { Problem } from '../../wording/problem.ts';
import { closeDialog } from '../state/dialog.ts';
import { changeDraft, draft } from '../state/draft.ts';
import { startGame } from '../state/opening.ts';
import { askVerdict } from '../state/verdict.ts';
import { problemText, words } from '../state/words.ts';
import { Button, FileButton } from './controls.tsx';

export function PastedDeal({ rules }: { rules: Rules }): JSX.Element {
  const text = words.value.realCards;
  const { pasted } = draft.value;
  const problem = useSignal<Problem | undefined>(undefined);
  const open = (input: string | Uint8Array, solves = false): void => {
    const start = parseDeal(input, rules);
    problem.value = start.ok ? undefined : start.error;
    if (!start.ok) return;
    closeDialog();
    startGame(start.value, rules);
    if (solves) askVerdict();
  };
  // One byte past the limit is enough to have it refused.
  const openFile = async (file: File): Promise<void> =>
    open(new Uint8Array(await file.slice(0, LONGEST_DEAL_BYTES + 1).arrayBuffer()));
  return (
    <>
      <label class="labelled">
        {text.paste}
        <textarea
          class="field"
          rows={3}
          spellcheck={false}
          aria-invalid={problem.value !== undefined}
          value={pasted}
          onInput={(event) => changeDraft({ pasted: event.currentTarget.value })}
        />
      </label>
      {problem.value && (
        <p class="fault" role="alert">
          {problemText(problem.value)}
        </p>
      )}
      <div class="actions">
        <FileButton label={text.openFile} onChosen={(file) => void openFile(file)} />
        <Button onClick={() => open(pasted, true)}>{text.solve}</Button>
        <Button kind="primary" onClick={() => open(pasted)}>
          {words.value.newGame.go}
        </Button>
      </div>
    </>
  );
}
