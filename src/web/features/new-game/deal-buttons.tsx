import type { JSX } from 'preact';
import type { Rules } from '../../../engine/position.ts';
import { pilesProblem } from '../../../engine/stand-ins.ts';
import { startProblem } from '../../../engine/start.ts';
import { bookOf, sameRules } from '../../../games/books.ts';
import { session } from '../../core/current.ts';
import { ownRules } from '../../core/opening.ts';
import { words } from '../../core/words.ts';
import { Button } from '../../ui/controls.tsx';
import { playDeal, playNewDeal } from './choosing.ts';

/** Deals anew under these rules, or deals the cards on the table again if they are of the same game. */
export function DealButtons({ rules }: { rules: Rules }): JSX.Element {
  const text = words.value.newGame;
  const { game, record } = session.peek();
  // A lesson or a past game is restarted under its own rules, unless others have been picked.
  const again = sameRules(rules, ownRules()) ? record.rules : rules;
  // A deal is proven winnable under its own rules only.
  const origin = sameRules(record.rules, again) ? record.origin : undefined;
  return (
    <>
      {record.rules.game === again.game && (
        <Button
          disabled={
            (startProblem(bookOf(again), record.start, again) ?? pilesProblem(game, record, again)) !==
            undefined
          }
          onClick={() => playDeal(record.start, again, { named: record.named, origin })}
        >
          {text.restart}
        </Button>
      )}
      <Button kind="primary" autofocus onClick={() => playNewDeal(rules)}>
        {text.newDeal}
      </Button>
    </>
  );
}
