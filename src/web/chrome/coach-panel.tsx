import type { JSX } from 'preact';
import { explainMistake } from '../../wording/review.ts';
import { dismissRemark, type Remark } from '../state/coach.ts';
import { goBackTo } from '../state/play.ts';
import { language, words } from '../state/words.ts';
import { Button, Panel } from './controls.tsx';

export function CoachPanel({ remark: { mistake, before, played } }: { remark: Remark }): JSX.Element {
  const text = words.value.coach;
  const [advice, instead] = explainMistake(mistake, before, language.value);
  return (
    <Panel title={text.title} onClose={dismissRemark}>
      <p>
        <b>{advice}</b> {instead}
      </p>
      <div class="actions">
        <Button onClick={dismissRemark}>{text.keep}</Button>
        <Button kind="primary" onClick={() => goBackTo(played)}>
          {text.undo}
        </Button>
      </div>
    </Panel>
  );
}
