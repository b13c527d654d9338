import type { JSX } from 'preact';
import { explainMistake, recount } from '../../../wording/review.ts';
import { game, session } from '../../core/current.ts';
import { goBackTo } from '../../core/play.ts';
import { language, words } from '../../core/words.ts';
import { Button, Panel } from '../../ui/controls.tsx';
import { dismissRemark, type Remark } from './coach.ts';

export function CoachPanel({ remark: { mistake, before, played } }: { remark: Remark }): JSX.Element {
  const text = words.value.coach;
  const [advice, instead] = explainMistake(game.value, mistake, before, language.value, 'after');
  const { moves } = session.value;
  // A quick player has moved on, and must be told which move is meant.
  const isEarlier = moves.length > played + 1;
  return (
    <Panel title={text.title} onClose={dismissRemark}>
      <p>
        {isEarlier && `${recount(game.value, before, moves[played]!, language.value)} `}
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
