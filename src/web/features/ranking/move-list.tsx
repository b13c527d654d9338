import type { JSX } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import type { Move } from '../../../engine/move.ts';
import type { Position } from '../../../engine/position.ts';
import { deedOf } from '../../../wording/deed.ts';
import { capitalised } from '../../../wording/text.ts';
import { game } from '../../core/current.ts';
import { routeText } from '../../core/pile-text.ts';
import { chanceText, language, words } from '../../core/words.ts';
import { ranking } from './ranking.ts';
import { useSteadyOrder } from './steady-order.ts';

interface MoveListProps {
  position: Position;
  /** Without it the moves are only looked at. */
  onPlay?: (move: Move) => void;
  played?: Move;
}

/** Give it a new key with each position, since it keeps its order. */
export function MoveList({ position, onPlay, played }: MoveListProps): JSX.Element {
  const text = words.value.ranking;
  const id = useId();
  const legal = game.value.legalMoves(position);
  const { order, listeners, hasJustMoved } = useSteadyOrder(legal, ranking.value);
  const playedRow = useRef<HTMLLIElement>(null);
  useEffect(() => {
    playedRow.current?.scrollIntoView({ block: 'nearest' });
  }, [played && order.indexOf(played)]);
  const deeds = order.map((move) =>
    capitalised(deedOf(game.value, position, [move], language.value, onPlay ? 'order' : 'infinitive')),
  );
  const rows = order.map((move, index) => {
    const ranked = ranking.value?.moves.find((each) => each.move === move);
    const chance = ranked?.undecided ? undefined : ranked?.winChance;
    const hasTwin = deeds.filter((deed) => deed === deeds[index]).length > 1;
    const label = (
      <>
        {deeds[index]}
        <span class="for-readers">. </span>
        <small class={hasTwin ? undefined : 'for-readers'}>{routeText(position, move)}</small>
        {move === played && <mark>{text.yours}</mark>}
      </>
    );
    return (
      <li
        key={move}
        ref={move === played ? playedRow : undefined}
        data-chance={chance}
        aria-current={move === played || undefined}
      >
        {onPlay ? (
          <button
            type="button"
            autofocus={move === legal[0]}
            data-move={move}
            aria-describedby={id + move}
            onClick={() => hasJustMoved(move) || onPlay(move)}
          >
            {label}
          </button>
        ) : (
          <p data-move={move}>{label}</p>
        )}
        {/* Outside the button, since a press does not count on a button whose words change under it. */}
        <span id={id + move} class="chance" style={{ '--chance': chance }}>
          {ranked?.undecided && <small>{text.undecided}</small>}
          {chance !== undefined && (
            <>
              <span class="for-readers">{words.value.bar.chance} </span>
              {chanceText(chance)}
            </>
          )}
        </span>
      </li>
    );
  });
  return (
    <ul
      class="move-list"
      data-ranking={ranking.value?.stage}
      tabIndex={onPlay ? undefined : 0}
      aria-label={words.value.speech.legalMoves}
      {...(onPlay && listeners)}
    >
      {rows}
    </ul>
  );
}
