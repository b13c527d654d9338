import { useSignal } from '@preact/signals';
import { Hand, LayoutGrid, ListOrdered } from 'lucide-preact';
import type { JSX } from 'preact';
import { LONGEST_DEAL_BYTES, parseDeal } from '../../formats/read-deal.ts';
import { DRAWS, type KlondikeRules, klondikeRules } from '../../games/klondike/rules.ts';
import { bookOf, type Rules } from '../../games/registry.ts';
import type { Problem } from '../../wording/problem.ts';
import { session } from '../state/current.ts';
import { startGame } from '../state/opening.ts';
import { setNamingAll, startWithRealCards } from '../state/real-cards.ts';
import { askVerdict } from '../state/verdict.ts';
import { problemText, rulesText, words } from '../state/words.ts';
import { Button, Choice, closeDialog, Dialog, Entry, FileButton } from './controls.tsx';
import { PositionEditor } from './position-editor.tsx';

export function OwnCardsDialog(): JSX.Element {
  const { realCards: text, rules: names } = words.value;
  const onTable = session.peek().record.rules;
  // Naming cards takes time, and a person at a table sees no hidden ones.
  const rules = useSignal(
    klondikeRules({
      ...(bookOf(onTable).takesLayouts && (onTable as KlondikeRules)),
      timed: false,
      openCards: false,
    }),
  );
  const isEditing = useSignal(false);
  const startNaming = (namesAll: boolean): void => {
    closeDialog();
    startWithRealCards(rules.value);
    setNamingAll(namesAll);
  };
  if (isEditing.value) return <PositionEditor rules={rules.value} />;
  return (
    <Dialog title={text.title}>
      <Choice
        label={names.names['draw']!}
        help={rulesText(rules.value)}
        value={rules.value.draw}
        options={DRAWS.map((draw) => [draw, String(draw)])}
        onChange={(draw) => (rules.value = { ...rules.value, draw })}
      />
      <div class="entries">
        <Entry icon={Hand} label={text.fresh} help={text.freshHelp} onClick={() => startNaming(false)} />
        <Entry
          icon={LayoutGrid}
          label={text.midGame}
          help={text.midGameHelp}
          onClick={() => (isEditing.value = true)}
        />
        <Entry
          icon={ListOrdered}
          label={text.whole}
          help={text.wholeHelp}
          onClick={() => startNaming(true)}
        />
      </div>
      <PastedDeal rules={rules.value} />
    </Dialog>
  );
}

function PastedDeal({ rules }: { rules: Rules }): JSX.Element {
  const text = words.value.realCards;
  const typed = useSignal('');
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
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      {problem.value && (
        <p class="fault" role="alert">
          {problemText(problem.value)}
        </p>
      )}
      <div class="actions">
        <FileButton label={text.openFile} onChosen={(file) => void openFile(file)} />
        <Button onClick={() => open(typed.value, true)}>{text.solve}</Button>
        <Button kind="primary" onClick={() => open(typed.value)}>
          {words.value.newGame.go}
        </Button>
      </div>
    </>
  );
}
