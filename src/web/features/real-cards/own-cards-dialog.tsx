import { Hand, LayoutGrid, ListOrdered } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Rules } from '../../../engine/position.ts';
import { rulesFrom } from '../../../engine/rule-book.ts';
import { namedIn } from '../../../engine/sketch.ts';
import type { Reader } from '../../../formats/reader.ts';
import { ruleEntries, sameRules } from '../../../games/books.ts';
import { loadReaders } from '../../../loading/readers.ts';
import { closeDialog, openDialog } from '../../core/dialog.ts';
import { language, namesOf, rulesText, ruleValueText, words } from '../../core/words.ts';
import { Choice, Dialog, Entry } from '../../ui/controls.tsx';
import { RuleChoices } from '../../ui/rules-picker.tsx';
import { changeDraft, draft, draftRules, draftRulesOf, entered } from './draft.ts';
import { PastedDeal } from './pasted-deal.tsx';
import { setNamingAll, startWithRealCards } from './real-cards.ts';

export async function loadOwnCardsDialog(): Promise<() => JSX.Element> {
  const readers = await loadReaders();
  return () => <OwnCardsDialog readers={readers} />;
}

function OwnCardsDialog({ readers }: { readers: readonly Reader[] }): JSX.Element {
  const text = words.value.realCards;
  const [{ game, book, part }, rules] = [entered.value, draftRules.value];
  const [mainRule, ...otherRules] = part.ruleNames;
  const mainValue = new Map(ruleEntries(rules)).get(mainRule)!;
  const hasOnlyMain = sameRules(rules, rulesFrom(book, { [mainRule]: mainValue }));
  const choose = (chosen: Rules): void => changeDraft({ rules: draftRulesOf(chosen), corrects: undefined });
  const tappedIn = namedIn(draft.value.sketch).length;
  const startNaming = (namesAll: boolean): void => {
    closeDialog();
    startWithRealCards(game, rules);
    setNamingAll(namesAll);
  };
  return (
    <Dialog title={text.title}>
      <Choice
        label={namesOf(rules).rules[mainRule]!.name}
        help={hasOnlyMain ? undefined : rulesText(rules)}
        value={mainValue}
        options={book.choices[mainRule]!.map((value) => [value, ruleValueText(rules, mainRule, value)])}
        onChange={(value) => choose({ ...rules, [mainRule]: value })}
      />
      <RuleChoices rules={rules} only={otherRules} onChange={choose} />
      <div class="entries">
        <Entry
          icon={Hand}
          label={text.fresh}
          help={part.freshHelp[language.value]}
          onClick={() => startNaming(false)}
        />
        <Entry
          icon={LayoutGrid}
          label={text.midGame}
          help={tappedIn > 0 ? text.draftKept(tappedIn) : text.midGameHelp}
          onClick={() => (openDialog.value = 'position-editor')}
        />
        <Entry
          icon={ListOrdered}
          label={text.whole}
          help={text.wholeHelp}
          onClick={() => startNaming(true)}
        />
      </div>
      <PastedDeal rules={rules} readers={readers} />
    </Dialog>
  );
}
