import { Hand, LayoutGrid, ListOrdered } from 'lucide-preact';
import type { JSX } from 'preact';
import { DRAWS, type KlondikeRules, klondikeRules } from '../../../games/klondike/rules.ts';
import { namedIn } from '../../../games/klondike/sketch.ts';
import { sameRules } from '../../../games/registry.ts';
import { closeDialog, openDialog } from '../../core/dialog.ts';
import { rulesText, words } from '../../core/words.ts';
import { Choice, Dialog, Entry } from '../../ui/controls.tsx';
import { RuleChoices } from '../../ui/rules-picker.tsx';
import { changeDraft, draft, draftRulesOf } from './draft.ts';
import { PastedDeal } from './pasted-deal.tsx';
import { setNamingAll, startWithRealCards } from './real-cards.ts';

export function OwnCardsDialog(): JSX.Element {
  const { realCards: text, rules: names } = words.value;
  const rules = klondikeRules(draft.value.rules);
  const choose = (chosen: KlondikeRules): void =>
    changeDraft({ rules: draftRulesOf(chosen), corrects: undefined });
  const entered = namedIn(draft.value.sketch).length;
  const startNaming = (namesAll: boolean): void => {
    closeDialog();
    startWithRealCards(rules);
    setNamingAll(namesAll);
  };
  return (
    <Dialog title={text.title}>
      <Choice
        label={names.names['draw']!}
        help={sameRules(rules, klondikeRules({ draw: rules.draw })) ? undefined : rulesText(rules)}
        value={rules.draw}
        options={DRAWS.map((draw) => [draw, String(draw)])}
        onChange={(draw) => choose({ ...rules, draw })}
      />
      <RuleChoices
        rules={rules}
        only={['passes', 'takeBack', 'scoring']}
        onChange={(chosen) => choose(chosen as KlondikeRules)}
      />
      <div class="entries">
        <Entry icon={Hand} label={text.fresh} help={text.freshHelp} onClick={() => startNaming(false)} />
        <Entry
          icon={LayoutGrid}
          label={text.midGame}
          help={entered > 0 ? text.draftKept(entered) : text.midGameHelp}
          onClick={() => (openDialog.value = 'position-editor')}
        />
        <Entry
          icon={ListOrdered}
          label={text.whole}
          help={text.wholeHelp}
          onClick={() => startNaming(true)}
        />
      </div>
      <PastedDeal rules={rules} />
    </Dialog>
  );
}
