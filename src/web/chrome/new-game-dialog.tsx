import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GRADES } from '../../advice/grades.ts';
import { type DealNumberProblem, parseDealNumber } from '../../formats/deck.ts';
import { layoutProblem } from '../../games/klondike/layout.ts';
import { sameRules } from '../../games/klondike/rules.ts';
import type { Start } from '../../games/line.ts';
import type { Beginning, Session } from '../../session/session.ts';
import { session } from '../state/current.ts';
import { prepareDeal, startNewDeal } from '../state/dealing.ts';
import { startGame, switchTo } from '../state/opening.ts';
import { changeSettings, settings } from '../state/settings.ts';
import { problemText, rulesName, startText, words } from '../state/words.ts';
import { latestGames } from '../storage/reading.ts';
import { Button, Choice, closeDialog, Dialog, Fold } from './controls.tsx';
import { RulesPicker } from './rules-picker.tsx';
import { useLoaded } from './use-loaded.ts';

const EARLIER_GAMES_LISTED = 12;

export function NewGameDialog({ showsRules }: { showsRules: boolean }): JSX.Element {
  const { record } = session.peek();
  const rules = useSignal(record.rules);
  const text = words.value.newGame;
  const { deals } = settings.value;
  useEffect(() => void prepareDeal(rules.value), [rules.value, deals]);
  const begin = (start: Start, beginning?: Beginning): void => {
    closeDialog();
    startGame(start, rules.value, beginning);
  };
  const dealAnew = (): void => {
    closeDialog();
    startNewDeal(rules.value);
  };
  // A deal is proven winnable under its own rules only.
  const restart = (): void =>
    begin(record.start, {
      named: record.named,
      origin: sameRules(record.rules, rules.value) ? record.origin : undefined,
    });
  const canRestart = record.start.kind !== 'position' || !layoutProblem(record.start.layout, rules.value);
  const footer = (
    <>
      <Button disabled={!canRestart} onClick={restart}>
        {text.restart}
      </Button>
      <Button kind="primary" autofocus onClick={dealAnew}>
        {text.newDeal}
      </Button>
    </>
  );
  return (
    <Dialog title={text.title} footer={footer}>
      <Choice
        label={text.dealKind}
        help={text.dealsHelp[deals]}
        value={deals}
        options={(['random', ...GRADES] as const).map((kind) => [kind, text.deals[kind]])}
        onChange={(chosen) => changeSettings({ deals: chosen })}
      />
      <RulesPicker rules={rules.value} unfolded={showsRules} onChange={(chosen) => (rules.value = chosen)} />
      <DealNumberForm onChosen={begin} />
      <EarlierGames />
    </Dialog>
  );
}

function DealNumberForm({ onChosen }: { onChosen: (start: Start) => void }): JSX.Element {
  const text = words.value.newGame;
  const typed = useSignal('');
  const problem = useSignal<DealNumberProblem | undefined>(undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    const number = parseDealNumber(typed.value);
    if (number.ok) onChosen({ kind: 'deal', number: number.value });
    else problem.value = number.error;
  };
  return (
    <form class="deal-number" onSubmit={submit}>
      <label for="deal-number">{text.dealNumber}</label>
      <input
        id="deal-number"
        class="field"
        inputMode="numeric"
        autocomplete="off"
        required
        aria-invalid={problem.value !== undefined}
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {text.go}
      </button>
      {problem.value && <p role="alert">{problemText(problem.value)}</p>}
    </form>
  );
}

function EarlierGames(): JSX.Element | null {
  const games = useLoaded(async () => {
    const stored = await latestGames('unfinishedAt', EARLIER_GAMES_LISTED);
    return stored.filter(({ record }) => record.id !== session.peek().record.id);
  }, []);
  if (games === undefined || games.length === 0) return null;

  const resume = (game: Session): void => {
    closeDialog();
    switchTo(game);
  };
  return (
    <Fold title={words.value.newGame.earlier}>
      {games.map((game) => (
        <button key={game.record.id} type="button" class="listed" onClick={() => resume(game)}>
          <span>{startText(game.record)}</span>
          <small>
            {rulesName(game.record.rules)} · {words.value.newGame.movesMade(game.record.played)}
          </small>
        </button>
      ))}
    </Fold>
  );
}
