import type { JSX } from 'preact';
import { FRAME_WORDS } from '../../wording/guide/frame.ts';
import type { Figure } from '../../wording/guide/page.ts';
import type { Scene } from '../../wording/guide/scene.ts';
import { useEdition } from './edition.ts';
import { Icon } from './icon.tsx';
import { PointList } from './point.tsx';
import { boundsOf } from './scene-layout.ts';
import { ScenePicture } from './scene.tsx';

/** More than seven columns. */
const WIDE = 850;

export function FigureBlock({
  figure: { panels, showsVerdicts, showsOutcome, key },
}: {
  figure: Figure;
}): JSX.Element {
  return (
    <div class="figure">
      <div class={showsVerdicts || showsOutcome ? 'panels pair' : 'panels'}>
        {panels.map(({ scene, alt, caption }) => (
          <figure>
            <div class={boundsOf(scene).width > WIDE ? 'felt wide' : 'felt'}>
              <ScenePicture scene={scene} alt={alt} />
            </div>
            <figcaption>
              {showsVerdicts && <Verdict scene={scene} />} {caption}
            </figcaption>
          </figure>
        ))}
      </div>
      {key && <PointList kind="steps" items={key} />}
    </div>
  );
}

function Verdict({ scene }: { scene: Scene }): JSX.Element {
  const verdict = scene.moves?.some(({ kind }) => kind === 'illegal') ? 'illegal' : 'legal';
  return (
    <strong class={`verdict ${verdict}`}>
      <Icon name={verdict} />
      {FRAME_WORDS[useEdition().language][verdict]}
    </strong>
  );
}
