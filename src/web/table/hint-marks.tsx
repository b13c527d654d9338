import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { DRAW, type Move } from '../../engine/move.ts';
import { game, position, preview } from '../core/current.ts';
import { type MarkedMoves, markedMoves } from './cues.ts';
import { contains, distance, type Point, type Rect, rectStyle } from './geometry.ts';
import type { TableLayout } from './layout.ts';
import { layout, panelRoom } from './view.ts';

// In card widths.
const ARROW_BEND = 0.2;
const ARROW_HEAD = 0.26;

interface Marks {
  readonly source: Rect;
  /** All that shows of the card to take hold of. */
  readonly grip?: Rect;
  readonly target?: Rect;
  readonly turns: number;
}

/** Where on the table the marked moves lie. */
const hintMarks = computed((): (Marks & Pick<MarkedMoves, 'tone'>)[] =>
  markedMoves.value.flatMap(({ moves, tone }) =>
    layout.value ? [{ ...marksOf(moves, layout.value), tone }] : [],
  ),
);

function marksOf(moves: readonly Move[], { piles, card: size }: TableLayout): Marks {
  const move = moves[0]!;
  const topOf = ({ points, slot }: TableLayout['piles'][number]): Rect => ({
    ...(points.at(-1) ?? slot),
    ...size,
  });
  if (move === DRAW) {
    const turns = moves.filter((each) => each === DRAW).length;
    return { source: topOf(piles.find(({ pile }) => pile.kind === 'stock')!), turns };
  }
  const { key, to: target } = game.value.locate(preview.value ?? position.value, move);
  const from = piles.find(({ pile }) => pile.cards.some((lying) => lying.key === key))!;
  const index = from.pile.cards.findIndex((lying) => lying.key === key);
  const [corner, cover] = [from.points[index]!, from.points[index + 1]];
  const to = piles.find(({ pile }) => pile.id === target)!;
  const height = topOf(from).y - corner.y + size.height;
  const source = { ...corner, width: size.width, height };
  return { source, grip: cover && { ...source, height: cover.y - corner.y }, target: topOf(to), turns: 0 };
}

export function HintMarks({ cardWidth }: { cardWidth: number }): JSX.Element {
  return (
    <>
      {hintMarks.value.map(({ source, grip = source, target, turns, tone }) => (
        <div key={tone} class={`hint-marks ${tone}`} aria-hidden="true">
          <div class="hint-source" style={rectStyle(source)}>
            {turns > 1 && <b>{turns}×</b>}
          </div>
          {target && <div class="hint-target" style={rectStyle(target)} />}
          {target && <Arrow from={grip} to={target} cardWidth={cardWidth} />}
        </div>
      ))}
    </>
  );
}

/** The arrow sags, unless arching keeps its middle out from under a panel. */
function controlPoint(start: Point, end: Point): Point {
  const bentBy = (share: number): Point => {
    const bend = share * ARROW_BEND * Math.sign(end.x - start.x || 1);
    const swung = (start.x + end.x) / 2 - (end.y - start.y) * bend;
    return {
      x: Math.min(Math.max(swung, 0), layout.peek()!.size.width),
      y: (start.y + end.y) / 2 + (end.x - start.x) * bend,
    };
  };
  const panel = panelRoom.value;
  // A curve goes half as far as its control point.
  const arches = panel && contains(panel, bentBy(0.5)) && !contains(panel, bentBy(-0.5));
  return bentBy(arches ? -1 : 1);
}

/** It runs between the lower halves of the cards, so that their indexes stay readable. */
function Arrow({ from, to, cardWidth }: { from: Rect; to: Rect; cardWidth: number }): JSX.Element {
  const anchor = ({ x, y, height }: Rect): Point => ({
    x: x + cardWidth / 2,
    y: y + height - (height < cardWidth ? height * 0.15 : cardWidth * 0.5),
  });
  const [start, end] = [anchor(from), anchor(to)];
  const control = controlPoint(start, end);
  const scale = (ARROW_HEAD * cardWidth) / distance(control, end);
  const [backX, backY] = [(control.x - end.x) * scale, (control.y - end.y) * scale];
  const barb = (side: number): string =>
    `${end.x + backX + side * backY * 0.7} ${end.y + backY - side * backX * 0.7}`;
  const path = `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}M${barb(1)}L${end.x} ${end.y}L${barb(-1)}`;
  return (
    <svg>
      <path d={path} />
      <path d={path} />
    </svg>
  );
}
