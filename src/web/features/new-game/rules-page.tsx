import { useSignal } from '@preact/signals';
import { BookOpen, ChevronLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Game } from '../../../engine/game.ts';
import type { Rules } from '../../../engine/position.ts';
import type { Start } from '../../../engine/start.ts';
import { type DealNumberProblem, parseDealNumber } from '../../../formats/deck.ts';
import { lastDealOf } from '../../../games/books.ts';
import { guideAddress, namesOf, problemText, words } from '../../core/words.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Choice, Dialog } from '../../ui/controls.tsx';
import { PresetPicker, RuleChoices } from '../../ui/rules-picker.tsx';
import { BalanceSettings } from '../balance/balance-settings.tsx';
import { dealKindOf, playDeal, useGame } from './choosing.ts';
import { DealButtons } from './deal-buttons.tsx';
import { prepareDeal } from './dealing.ts';
import { chooserWords } from './words.ts';

interface RulesPageProps {
  /** The rules that it opens with. */
  first: Rules;
  isUnfolded: boolean;
  onBack: () => void;
}

/** One game's rules, kinds of deal and deal numbers. */
export function RulesPage({ first, isUnfolded, onBack }: RulesPageProps): JSX.Element {
  const text = chooserWords.value;
  const rules = useSignal(first);
  const game = useGame(first);
  const { deals } = settings.value;
  useEffect(() => void (game && prepareDeal({ game, rules: rules.value })), [game, rules.value, deals]);
  const choose = (chosen: Rules): void => void (rules.value = chosen);
  return (
    <Dialog class="rules-page" title={namesOf(first).game} footer={<DealButtons rules={rules.value} />}>
      <div class="ways-out">
        <button type="button" onClick={onBack}>
          <ChevronLeft />
          {text.allGames}
        </button>
        <a href={guideAddress(first)}>
          <BookOpen />
          {words.value.menu.guide}
        </a>
      </div>
      <DealKindChoice grades={game?.grades} />
      <PresetPicker rules={rules.value} onChange={choose} />
      {rules.value.scoring === 'vegas' && <BalanceSettings />}
      <RuleChoices rules={rules.value} unfolded={isUnfolded} onChange={choose} />
      <DealNumberForm last={lastDealOf(first)} onChosen={(start) => playDeal(start, rules.value)} />
    </Dialog>
  );
}

function DealKindChoice({ grades }: Pick<Game, 'grades'>): JSX.Element {
  const text = { ...words.value.newGame, ...chooserWords.value };
  const chosen = dealKindOf({ grades });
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

function DealNumberForm({ last, onChosen }: { last: number; onChosen: (start: Start) => void }): JSX.Element {
  const text = chooserWords.value;
  const typed = useSignal('');
  const problem = useSignal<DealNumberProblem | undefined>(undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    const number = parseDealNumber(typed.value, last);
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
        {words.value.newGame.go}
      </button>
      {problem.value && <p role="alert">{problemText(problem.value)}</p>}
    </form>
  );
}
