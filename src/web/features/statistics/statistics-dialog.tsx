import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isScored, type Rules } from '../../../engine/position.ts';
import { makeLink } from '../../../formats/link.ts';
import { presetOf } from '../../../games/books.ts';
import { awaitingAppraisal, progressOf } from '../../../session/progress.ts';
import { runningBalance } from '../../../session/stake.ts';
import { type Statistics, statisticsOf } from '../../../session/statistics.ts';
import { rulesIn, rulesPartOf } from '../../../session/summary.ts';
import { clockText, sentences } from '../../../wording/text.ts';
import { stakes } from '../../core/balance.ts';
import { session } from '../../core/current.ts';
import { ownGame } from '../../core/opening.ts';
import { chanceText, numberText, rulesName, rulesText, words } from '../../core/words.ts';
import { settings } from '../../storage/settings.ts';
import { Dialog } from '../../ui/controls.tsx';
import { BalancePlot } from './balance-plot.tsx';
import { History } from './history.tsx';
import { dealInPlay } from './in-play.ts';
import { ProgressSection } from './progress-section.tsx';
import { loadSummaries, summaries } from './statistics.ts';

export function StatisticsDialog(): JSX.Element {
  const text = words.value.statistics;
  const { start, rules } = session.peek().record;
  const link = makeLink(start, rules);
  const own = ownGame.peek()?.record;
  const inPlay = own && { id: own.id, link: makeLink(own.start, own.rules) };
  const chosen = useSignal(rulesPartOf(link));
  useLayoutEffect(loadSummaries, []);
  const all = summaries.value;
  const games = useMemo(
    () => all?.filter((game) => rulesPartOf(game.link) === chosen.value),
    [all, chosen.value],
  );
  const figures = games && statisticsOf(games, rulesIn(chosen.value), inPlay);
  const awaiting = awaitingAppraisal(all ?? [], dealInPlay());
  const ruleSets = new Set([rulesPartOf(link), ...(all ?? []).map((game) => rulesPartOf(game.link))]);
  return (
    <Dialog title={text.title} isTall>
      <select
        aria-label={text.rules}
        value={chosen.value}
        onChange={(event) => (chosen.value = event.currentTarget.value)}
      >
        {[...ruleSets].map((part) => (
          <option key={part} value={part}>
            {ruleSetLabel(rulesIn(part))}
          </option>
        ))}
      </select>
      {games && figures && (
        <>
          <Figures figures={figures} rules={rulesIn(chosen.value)} />
          <ProgressSection
            progress={progressOf(games, figures.replayIds, dealInPlay())}
            rules={rulesIn(chosen.value)}
            isWaiting={awaiting.some((game) => rulesPartOf(game.link) === chosen.value)}
          />
          <History key={chosen.value} games={games} replayIds={figures.replayIds} />
        </>
      )}
    </Dialog>
  );
}

function ruleSetLabel(rules: Rules): string {
  return presetOf(rules) === undefined ? rulesText(rules) : rulesName(rules);
}

function Figures({ figures, rules }: { figures: Statistics; rules: Rules }): JSX.Element {
  const text = words.value.statistics;
  const { played, won, bestTimeMs, bestScore, winnable, winnableWon, undecided } = figures;
  const { wonWithHelp, replaysWon, replayIds } = figures;
  const tiles = {
    played: numberText(played),
    won: numberText(won),
    rate: chanceText(played === 0 ? undefined : won / played),
    streak: numberText(figures.streak),
    longestStreak: numberText(figures.longestStreak),
    bestTime: bestTimeMs === undefined ? '–' : clockText(bestTimeMs),
    ...(isScored(rules) && { bestScore: bestScore === undefined ? '–' : numberText(bestScore) }),
  };
  const verdicts = sentences(
    winnable > 0 && text.ofWinnable(winnableWon, winnable),
    undecided > 0 && text.undecided(undecided),
  );
  const apart = sentences(
    wonWithHelp > 0 && text.wonWithHelp(wonWithHelp),
    replayIds.size > 0 && text.replaysWon(replaysWon, replayIds.size),
  );
  return (
    <>
      <dl class="statistics">
        {Object.entries(tiles).map(([name, value]) => (
          <div key={name}>
            <dt>{text.figures[name as keyof typeof tiles]}</dt>
            <dd data-statistic={name}>{value}</dd>
          </div>
        ))}
      </dl>
      {(verdicts !== '' || apart !== '') && (
        <p>
          {verdicts}{' '}
          {apart !== '' && (
            <small>
              {apart} {text.recordsHelp}
            </small>
          )}
        </p>
      )}
      {rules.scoring === 'vegas' && <VegasPoints totals={figures.totals} />}
    </>
  );
}

/** The balance on the table if there is one, and otherwise the sum of these games, which is not called a balance. */
function VegasPoints({ totals }: { totals: readonly number[] }): JSX.Element | null {
  const text = words.value.statistics;
  if (!settings.value.carryBalance)
    return totals.length > 0 ? <BalancePlot balances={totals} caption={text.total} /> : null;
  const dealtAt = new Map(summaries.value?.map(({ id, createdAt }) => [id, createdAt]));
  const balances = runningBalance(stakes.value.values(), dealtAt);
  return balances.length > 0 ? <BalancePlot balances={balances} caption={text.balance} /> : null;
}
