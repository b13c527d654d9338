import type { JSX } from 'preact';
import type { Rules } from '../../../engine/position.ts';
import type { Progress } from '../../../session/progress.ts';
import { numberText } from '../../core/words.ts';
import { AccuracyRing } from '../review/accuracy-ring.tsx';
import { skillWords } from '../review/words.ts';
import { AccuracyPlot } from './accuracy-plot.tsx';
import { CommonestMistake } from './commonest-mistake.tsx';
import './progress.css';

interface ProgressProps {
  progress: Progress;
  rules: Rules;
  /** Whether some of these games have yet to be appraised. */
  isWaiting: boolean;
}

export function ProgressSection({ progress, rules, isWaiting }: ProgressProps): JSX.Element | null {
  const text = skillWords.value;
  const { accuracies, form, commonestMistake, deals } = progress;
  if (deals === 0 && !isWaiting) return null;
  return (
    <>
      <h3>{text.title}</h3>
      <div class="progress" data-appraising={isWaiting ? 'waiting' : 'done'}>
        {form && (
          <div>
            <div class="accuracy">
              <AccuracyRing accuracy={form.accuracy} />
              <p>
                <b>{text.lately(form.games)}</b>{' '}
                {form.change !== undefined && <small>{text.change(form.change, form.games)}</small>}
              </p>
            </div>
            {accuracies.length > 1 && <AccuracyPlot accuracies={accuracies} />}
          </div>
        )}
        {deals > 0 && <Wins progress={progress} />}
        {commonestMistake && <CommonestMistake rules={rules} {...commonestMistake} />}
        <small>
          {isWaiting && text.waiting} {deals > 0 && text.help}
        </small>
      </div>
    </>
  );
}

function Wins({ progress: { deals, won, blindWon } }: { progress: Progress }): JSX.Element {
  const text = skillWords.value;
  const rows = [
    ['you', won],
    ['blindPlayer', blindWon],
  ] as const;
  return (
    <div>
      <h4>{text.sameDeals(deals, numberText(deals))}</h4>
      <dl class="wins">
        {rows.map(([who, wins]) => (
          <div key={who}>
            <dt>{text[who]}</dt>
            <dd data-wins={who}>
              <span class="bar">
                <span style={{ width: `${(100 * wins) / deals}%` }} />
              </span>
              <b>{numberText(wins)}</b>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
