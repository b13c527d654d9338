import type { JSX } from 'preact';
import type { SceneMove } from '../../wording/guide/scene.ts';
import type { Box, Spot } from './scene-layout.ts';

/** How far an arrow reaches in over a card's edge, and how far down, which keeps it clear of the index. */
const OVERLAP = 22;
const DROP = 84;
const BOW = 20;

export function MoveArrow({ from, to, kind }: { from: Box; to: Box; kind: SceneMove['kind'] }): JSX.Element {
  const rightwards = to.x > from.x;
  const start = nearEdge(from, rightwards);
  const end = nearEdge(to, !rightwards);
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const angle = Math.round((Math.atan2(end.y - middle.y + BOW, end.x - middle.x) * 180) / Math.PI);
  const shaft = `M${start.x} ${start.y}Q${middle.x} ${middle.y - BOW} ${end.x} ${end.y}`;
  return (
    <g class={`arrow ${kind}`}>
      {['edge', 'core'].map((layer) => (
        <g class={layer}>
          <path class="shaft" d={shaft} />
          <path d="M-14-12 0 0-14 12" transform={`translate(${end.x} ${end.y}) rotate(${angle})`} />
        </g>
      ))}
      {kind === 'illegal' && (
        <g class="cross" transform={`translate(${middle.x - 4} ${middle.y - BOW / 2})`}>
          <circle r={17} />
          <path d="M-7-7 7 7M7-7-7 7" />
        </g>
      )}
    </g>
  );
}

function nearEdge({ x, y, width }: Box, right: boolean): Spot {
  return { x: right ? x + width - OVERLAP : x + OVERLAP, y: y + DROP };
}

export function AreaMark({ box: { x, y, width }, number }: { box: Box; number: number }): JSX.Element {
  return (
    <g class="area">
      <path d={`M${x + 2} ${y - 10}v-17h${width - 4}v17`} />
      <circle cx={x + width / 2} cy={y - 27} r={23} />
      <text x={x + width / 2} y={y - 16}>
        {number}
      </text>
    </g>
  );
}
