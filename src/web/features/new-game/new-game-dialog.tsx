import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ownRules } from '../../core/opening.ts';
import { GamesPage } from './games-page.tsx';
import { RulesPage } from './rules-page.tsx';
import './new-game.css';

export const NewGameDialog = (): JSX.Element => <Pages showsRules={false} />;
export const RulesDialog = (): JSX.Element => <Pages showsRules />;

function Pages({ showsRules }: { showsRules: boolean }): JSX.Element {
  const opened = useSignal(showsRules ? ownRules() : undefined);
  return opened.value ? (
    <RulesPage first={opened.value} isUnfolded={showsRules} onBack={() => (opened.value = undefined)} />
  ) : (
    <GamesPage onRules={(rules) => (opened.value = rules)} />
  );
}
