import type { JSX } from 'preact';
import { isScored } from '../../../engine/position.ts';
import type { Session } from '../../../session/session.ts';
import { clockText } from '../../../wording/text.ts';
import { balance, carriesBalance } from '../../core/balance.ts';
import { session } from '../../core/current.ts';
import { chanceText, numberText, rulesName, rulesText, startText, words } from '../../core/words.ts';
import { settings } from '../../storage/settings.ts';
import { DailyButton, GameButton } from '../new-game/signposts.tsx';
import { winChance } from './chance.ts';

export function Scoreboard(): JSX.Element {
  const { record } = session.value;
  const { rules } = record;
  return (
    <header class="scoreboard">
      <div class="deal-name" title={rulesText(rules)}>
        <h1>
          <GameButton name={rulesName(rules)} />
        </h1>
        <p>{startText(record)}</p>
      </div>
      <DailyButton />
      <Figures of={session.value} />
    </header>
  );
}

/** Time, moves and score, as far as the player wants to see them. */
export function Figures({ of: game }: { of: Session }): JSX.Element {
  const { bar } = words.value;
  const { showClock, showMoves, showScore, showChance } = settings.value;
  const hasScore = showScore && isScored(game.record.rules);
  const figures = [
    showClock && { name: 'time', label: bar.time, text: clockText(game.record.elapsedMs) },
    showMoves && { name: 'moves', label: bar.moves, text: numberText(game.record.played) },
    hasScore && { name: 'score', label: bar.score, text: numberText(game.score) },
    hasScore &&
      carriesBalance(game) && { name: 'balance', label: bar.balance, text: numberText(balance.value) },
    showChance && !game.won && { name: 'chance', label: bar.chance, text: chanceText(winChance.value) },
  ].filter((figure) => figure !== false);
  return (
    <dl class="figures">
      {figures.map(({ name, label, text }) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd data-figure={name}>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
