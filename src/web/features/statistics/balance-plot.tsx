import type { JSX } from 'preact';
import { numberText } from '../../core/words.ts';

const MOST_POINTS = 400;

interface BalancePlotProps {
  balances: readonly number[];
  caption: (now: string, lowest: string, highest: string) => string;
}

/** A running sum of Vegas points. The caption gives its figures in words. */
export function BalancePlot({ balances, caption }: BalancePlotProps): JSX.Element {
  const line = [0, ...balances];
  const low = line.reduce((one, other) => Math.min(one, other));
  const high = line.reduce((one, other) => Math.max(one, other));
  const yOf = (balance: number): number => 95 - (90 * (balance - low)) / (high - low || 1);
  const stride = Math.ceil(line.length / MOST_POINTS);
  const points = line.flatMap((balance, game) =>
    game % stride === 0 || game === balances.length
      ? [`${(100 * game) / balances.length},${yOf(balance)}`]
      : [],
  );
  return (
    <figure class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`${points.join(' ')} 100,${yOf(0)}`} />
        <polyline class="zero" points={`0,${yOf(0)} 100,${yOf(0)}`} />
        <polyline points={points.join(' ')} />
      </svg>
      <figcaption>
        <small>{caption(numberText(line.at(-1)!), numberText(low), numberText(high))}</small>
      </figcaption>
    </figure>
  );
}
