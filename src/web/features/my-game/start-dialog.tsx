import { Hand, LayoutGrid } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Reader } from '../../../formats/reader.ts';
import { bookOf, GAME_IDS, ruleEntries, rulesOf, sameRules } from '../../../games/books.ts';
import { loadReaders } from '../../../loading/readers.ts';
import { openDialog } from '../../core/dialog.ts';
import { fetchGame } from '../../core/loading.ts';
import { namesOf, rulesText, ruleValueText, words } from '../../core/words.ts';
import { Choice, Dialog, Entry, Fold } from '../../ui/controls.tsx';
import { RuleChoices } from '../../ui/rules-picker.tsx';
import { changeDraft, chooseRules, draft, draftRules, entryName } from './editor/draft.ts';
import { enterTable } from './editor/subject.ts';
import { PastedDeal } from './pasted-deal.tsx';
import { myGameWords } from './words.ts';
import './start.css';

export async function loadStartDialog(): Promise<() => JSX.Element> {
  // The dock comes too, so that the table has its size from the first.
  const [readers] = await Promise.all([loadReaders(), import('./dock.tsx')]);
  return () => <StartDialog readers={readers} />;
}

async function enter(isFresh: boolean): Promise<void> {
  const rules = draftRules.value;
  const game = await fetchGame(rules);
  if (game !== undefined && openDialog.value === 'my-game') enterTable(game, rules, isFresh);
}

function StartDialog({ readers }: { readers: readonly Reader[] }): JSX.Element {
  const text = myGameWords.value.start;
  const rules = draftRules.value;
  const helpFor = (isFresh: boolean): string => {
    const piles = draft.value.entries[entryName(rules.game, isFresh)]?.sheet.piles ?? {};
    const count = Object.values(piles).flatMap(({ cards }) => cards.filter((card) => card !== null)).length;
    return count > 0 ? text.draftKept(count) : isFresh ? text.freshHelp : text.underWayHelp;
  };
  return (
    <Dialog title={words.value.myGame.title} class="my-game">
      <Choice
        label={text.which}
        value={rules.game}
        options={GAME_IDS.map((game) => [game, namesOf({ game }).game])}
        onChange={(game) => changeDraft({ game })}
      />
      <RulesAtTheTable />
      <div class="entries">
        <Entry icon={Hand} label={text.fresh} help={helpFor(true)} onClick={() => void enter(true)} />
        <Entry
          icon={LayoutGrid}
          label={text.underWay}
          help={helpFor(false)}
          onClick={() => void enter(false)}
        />
      </div>
      <Fold title={text.asText} open={draft.peek().pasted !== ''}>
        <PastedDeal rules={rules} readers={readers} />
      </Fold>
    </Dialog>
  );
}

/** Those that bear on what to play. The first is always on show. */
function RulesAtTheTable(): JSX.Element | null {
  const rules = draftRules.value;
  const { choices, sideRules = [] } = bookOf(rules);
  const [main, ...others] = Object.keys(choices).filter((name) => !sideRules.includes(name));
  if (main === undefined) return null;
  const value = new Map(ruleEntries(rules)).get(main)!;
  return (
    <>
      <Choice
        label={namesOf(rules).rules[main]!.name}
        help={sameRules(rules, rulesOf({ game: rules.game, [main]: value })) ? undefined : rulesText(rules)}
        value={value}
        options={choices[main]!.map((each) => [each, ruleValueText(rules, main, each)])}
        onChange={(chosen) => chooseRules({ ...rules, [main]: chosen })}
      />
      <RuleChoices
        rules={rules}
        only={others.length > 0 ? [...others, 'scoring'] : []}
        onChange={chooseRules}
      />
    </>
  );
}
