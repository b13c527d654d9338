import type { JSX } from 'preact';
import type { Scene, ScenePile } from '../../wording/guide/scene.ts';
import { useEdition } from './edition.ts';
import { AreaMark, MoveArrow } from './marks.tsx';
import {
  areaBox,
  boundsOf,
  boxOf,
  CARD,
  placeCards,
  type PlacedCard,
  rimOf,
  topBoxOf,
} from './scene-layout.ts';

/** Pixels to a unit, where there is room. */
const FULL_SCALE = 0.8;
const RIMMED = new Set<ScenePile['kind']>(['waste', 'foundation', 'cell']);

export function ScenePicture({ scene, alt }: { scene: Scene; alt: string }): JSX.Element {
  const { piles, moves = [], marked = [], areas = [] } = scene;
  const { x, y, width, height } = boundsOf(scene);
  const ringed = [...marked, ...moves.filter(({ kind }) => kind === 'legal').map(({ card }) => card)];
  return (
    <svg
      role="img"
      aria-label={alt}
      viewBox={`${x} ${y} ${width} ${height}`}
      width={Math.round(width * FULL_SCALE)}
      height={Math.round(height * FULL_SCALE)}
    >
      {piles
        .filter(({ kind, cards }) => RIMMED.has(kind) && cards.length > 0)
        .map((pile) => (
          <rect class="place" {...rimOf(pile)} rx={1.5 * CARD.radius} />
        ))}
      {piles.flatMap(placeCards).map((placed) => (
        <CardPicture {...placed} />
      ))}
      {ringed.map((card) => (
        <rect class="ring" {...boxOf(scene, card)} rx={CARD.radius} />
      ))}
      {moves.map(({ card, to, kind }) => (
        <MoveArrow from={boxOf(scene, card)} to={topBoxOf(piles[to]!)} kind={kind} />
      ))}
      {areas.map((area, index) => (
        <AreaMark box={areaBox(area)} number={index + 1} />
      ))}
    </svg>
  );
}

function CardPicture({ shows, x, y }: PlacedCard): JSX.Element {
  const { pictures } = useEdition();
  const box = { x, y, width: CARD.width, height: CARD.height };
  if (shows === 'nothing') return <rect class="place" {...box} rx={CARD.radius} />;
  return <image href={shows === 'back' ? pictures.back() : pictures.face(shows, 'one')} {...box} />;
}
