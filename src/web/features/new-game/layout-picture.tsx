import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ORDINARY_HEIGHT } from '../../art/shape.ts';
import { rulesOf } from '../../../games/books.ts';
import { BACK_COLOURS, INK, RED } from '../../art/palette.ts';
import { SUIT_PATHS } from '../../art/pips.ts';
import { settings } from '../../storage/settings.ts';
import { useGame } from './choosing.ts';
import { miniatureOf, type Piece } from './miniature.ts';

const MARGIN = 0.45;

/** Bare felt until the game's code has come. */
export function LayoutPicture({ game: id }: { game: string }): JSX.Element {
  const game = useGame({ game: id });
  const picture = useMemo(() => {
    if (game === undefined) return undefined;
    const { width, height, pieces } = miniatureOf(game, rulesOf({ game: id }));
    return (
      <svg viewBox={`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`}>
        {pieces.flatMap(shapesOf)}
      </svg>
    );
  }, [game]);
  return (
    <div class="layout-picture" style={{ color: BACK_COLOURS[settings.value.cardBack] }} aria-hidden="true">
      {picture}
    </div>
  );
}

function shapesOf({ x, y, shows, isCovered }: Piece): JSX.Element[] {
  const card = { x, y, width: 1, height: ORDINARY_HEIGHT, rx: 0.13 };
  if (shows === 'place') return [<rect class="mini-place" {...card} />];
  const paper = <rect class="mini-paper" {...card} />;
  if (shows === 'back') {
    return [
      paper,
      <rect
        class="mini-back"
        x={x + 0.09}
        y={y + 0.09}
        width={0.82}
        height={ORDINARY_HEIGHT - 0.18}
        rx={0.07}
      />,
    ];
  }
  const [left, top, size] = isCovered ? [0.12, 0.08, 0.32] : [0.17, 0.2, 0.66];
  return [
    paper,
    <path
      d={SUIT_PATHS[shows]}
      fill={'DH'.includes(shows) ? RED : INK}
      transform={`translate(${x + left} ${y + top}) scale(${size / 100})`}
    />,
  ];
}
