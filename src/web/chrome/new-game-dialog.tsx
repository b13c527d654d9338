import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GRADES } from '../../advice/grades.ts';
import { type DealNumberProblem, parseDealNumber } from '../../formats/deck.ts';
import { type Start, startProblem } from '../../games/line.ts';
import { bookOf, type Rules, sameRules } from '../../games/registry.ts';
import type { Beginning, Session } from '../../session/session.ts';
import { session } from '../state/current.ts';
import { prepareDeal, startNewDeal } from '../state/dealing.ts';
import { fetchGame } from '../state/loading.ts';
import { startGame, switchTo } from '../state/opening.ts';
import { changeSettings, settings } from '../state/settings.ts';
import { problemText, rulesName, startText, words } from '../state/words.ts';
import { latestGames } from '../storage/reading.ts';
import { Button, Choice, closeDialog, Dialog, Fold } from './controls.tsx';
import { GamePicker, RulesPicker } from './rules-picker.tsx';
import { useLoaded } from './use-loaded.ts';

const EARLIER_GAMES_LISTED = 12;

export function NewGameDialog({ showsRules }: { showsRules: boolean }): JSX.Element {
  const { record } = session.peek();
  const rules = useSignal(record.rules);
  const text = words.value.newGame;
  const { deals } = settings.value;
  useEffect(() => void prepareDeal(rules.value), [rules.value, deals]);
  const choose = (chosen: Rules): void => {
    rules.value = chosen;
    void fetchGame(chosen.game);
  };
  const onceLoaded = (start: () => void): void => {
    closeDialog();
    if (rules.value.game === record.rules.game) start();
    else void fetchGame(rules.value.game).then((isLoaded) => isLoaded && start());
  };
  const begin = (start: Start, beginning?: Beginning): void =>
    onceLoaded(() => startGame(start, rules.value, beginning));
  const dealAnew = (): void => onceLoaded(() => startNewDeal(rules.value));
  // A deal is proven winnable under its own rules only.
  const restart = (): void =>
    begin(record.start, {
      named: record.named,
      origin: sameRules(record.rules, rules.value) ? record.origin : undefined,
    });
  const canRestart = record.rules.game === rules.value.game && !startProblem(record.start, rules.value);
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
      <GamePicker rules={rules.value} onChange={choose} />
      <DealKindChoice isGraded={bookOf(rules.value).isCoached === true} />
      <RulesPicker rules={rules.value} unfolded={showsRules} onChange={choose} />
      <DealNumberForm onChosen={begin} />
      <EarlierGames />
    </Dialog>
  );
}

function DealKindChoice({ isGraded }: { isGraded: boolean }): JSX.Element {
  const text = words.value.newGame;
  const { deals } = settings.value;
  const chosen = isGraded || deals === 'random' ? deals : 'winnable';
  const kinds = isGraded ? GRADES : (['winnable'] as const);
  return (
    <Choice<keyof typeof text.deals>
      label={text.dealKind}
      help={text.dealsHelp[chosen]}
      value={chosen}
      options={(['random', ...kinds] as const).map((kind) => [kind, text.deals[kind]])}
      onChange={(kind) => changeSettings({ deals: kind === 'winnable' ? 'medium' : kind })}
    />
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
