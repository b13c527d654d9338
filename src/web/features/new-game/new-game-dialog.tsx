import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Game } from '../../../engine/game.ts';
import type { Rules } from '../../../engine/position.ts';
import { type Start, startProblem } from '../../../engine/start.ts';
import { type DealNumberProblem, parseDealNumber } from '../../../formats/deck.ts';
import { bookOf, sameRules } from '../../../games/books.ts';
import { session } from '../../core/current.ts';
import { closeDialog } from '../../core/dialog.ts';
import { fetchGame } from '../../core/loading.ts';
import { ownChoice, ownRules, startGame } from '../../core/opening.ts';
import { problemText, words } from '../../core/words.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button, Choice, Dialog } from '../../ui/controls.tsx';
import { GamePicker, PresetPicker, RuleChoices } from '../../ui/rules-picker.tsx';
import { BalanceSettings } from '../balance/balance-settings.tsx';
import { prepareDeal, startNewDeal } from './dealing.ts';
import { EarlierGames } from './earlier-games.tsx';

export const NewGameDialog = (): JSX.Element => <DealDialog showsRules={false} />;
export const RulesDialog = (): JSX.Element => <DealDialog showsRules />;

function DealDialog({ showsRules }: { showsRules: boolean }): JSX.Element {
  const { record } = session.peek();
  const rules = useSignal(ownRules());
  const text = words.value.newGame;
  const { deals } = settings.value;
  /** The latest choice whose game has come. */
  const loaded = useSignal(ownChoice());
  useEffect(() => void prepareDeal(loaded.value), [loaded.value, deals]);
  const withGame = (chosen: Rules, use: (game: Game) => void): void => {
    if (chosen.game === loaded.value.rules.game) use(loaded.value.game);
    else void fetchGame(chosen).then((game) => game && use(game));
  };
  const choose = (chosen: Rules): void => {
    rules.value = chosen;
    withGame(chosen, (game) => rules.value === chosen && (loaded.value = { game, rules: chosen }));
  };
  const onceLoaded = (chosen: Rules, start: (game: Game) => void): void => {
    closeDialog();
    withGame(chosen, start);
  };
  const begin = (start: Start): void =>
    onceLoaded(rules.value, (game) => startGame(game, start, rules.value));
  const dealAnew = (): void => onceLoaded(rules.value, (game) => startNewDeal({ game, rules: rules.value }));
  // A lesson or a past game is restarted under its own rules, unless others have been picked.
  const again = sameRules(rules.value, ownRules()) ? record.rules : rules.value;
  // A deal is proven winnable under its own rules only.
  const origin = sameRules(record.rules, again) ? record.origin : undefined;
  const restart = (): void =>
    onceLoaded(again, (game) => startGame(game, record.start, again, { named: record.named, origin }));
  const canRestart = record.rules.game === again.game && !startProblem(bookOf(again), record.start, again);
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
      <DealKindChoice grades={loaded.value.game.grades} />
      <PresetPicker rules={rules.value} onChange={choose} />
      {rules.value.scoring === 'vegas' && <BalanceSettings />}
      <RuleChoices rules={rules.value} unfolded={showsRules} onChange={choose} />
      <DealNumberForm onChosen={begin} />
      <EarlierGames />
    </Dialog>
  );
}

function DealKindChoice({ grades }: Pick<Game, 'grades'>): JSX.Element {
  const text = words.value.newGame;
  const { deals } = settings.value;
  const chosen = grades || deals === 'random' ? deals : 'winnable';
  const kinds = grades ?? (['winnable'] as const);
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
