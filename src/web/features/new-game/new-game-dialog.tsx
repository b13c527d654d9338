import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { leaveInnerPage } from '../../core/dialog.ts';
import { ownRules } from '../../core/opening.ts';
import { GamesPage } from './games-page.tsx';
import { RulesPage } from './rules-page.tsx';
import './new-game.css';
import './todays-deal.css';
// Last, since its gold for a game in progress goes over today's button too.
import './game-card.css';

export const NewGameDialog = (): JSX.Element => <Pages showsRules={false} />;
export const RulesDialog = (): JSX.Element => <Pages showsRules />;

function Pages({ showsRules }: { showsRules: boolean }): JSX.Element {
  const opened = useSignal(showsRules ? ownRules() : undefined);
  const showGames = (): void => void (opened.value = undefined);
  const isInner = opened.value !== undefined && !showsRules;
  useLayoutEffect(() => {
    leaveInnerPage.value = isInner ? showGames : undefined;
    return () => void (leaveInnerPage.value = undefined);
  }, [isInner]);
  return opened.value ? (
    <RulesPage first={opened.value} isUnfolded={showsRules} onBack={showGames} />
  ) : (
    <GamesPage onRules={(rules) => (opened.value = rules)} />
  );
}
