import type { JSX } from 'preact';
import { meanOf } from '../../../advice/ranking.ts';
import { FORM_GAMES } from '../../../session/progress.ts';
import { skillWords } from '../review/words.ts';

/** A dot for each game, and a line through the player's form after it. The caption gives its figures in words. */
export function AccuracyPlot({ accuracies }: { accuracies: readonly number[] }): JSX.Element {
  const [lowest, highest] = [Math.min(...accuracies), Math.max(...accuracies)];
  // A fixed top and a wide scale keep a point or two from looking like a slump.
  const floor = Math.min(50, lowest);
  const xOf = (game: number): number => 3 + (94 * game) / (accuracies.length - 1);
  const yOf = (accuracy: number): number => 90 - (80 * (accuracy - floor)) / (100 - floor);
  const form = accuracies.map((_, game) => {
    const lately = accuracies.slice(Math.max(0, game + 1 - FORM_GAMES), game + 1);
    return `${xOf(game)},${yOf(meanOf(lately))}`;
  });
  return (
    <figure class="plot trend">
      <svg aria-hidden="true">
        {accuracies.map((accuracy, game) => (
          <circle key={game} cx={`${xOf(game)}%`} cy={`${yOf(accuracy)}%`} r="2.5" />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={form.join(' ')} />
        </svg>
      </svg>
      <figcaption>
        <small>{skillWords.value.plot(accuracies.length, lowest, highest)}</small>
      </figcaption>
    </figure>
  );
}
