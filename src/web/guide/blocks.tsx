import type { JSX } from 'preact';
import type { Block } from '../../wording/guide/page.ts';
import { gameAddress } from './addresses.ts';
import { useEdition } from './edition.ts';
import { FigureBlock } from './figure.tsx';
import { Icon } from './icon.tsx';
import { PointList, PointText } from './point.tsx';
import { TableBlock } from './table.tsx';

export function Blocks({ blocks }: { blocks: readonly Block[] }): JSX.Element {
  return (
    <>
      {blocks.map((block) => (
        <OneBlock block={block} />
      ))}
    </>
  );
}

function OneBlock({ block }: { block: Block }): JSX.Element {
  const { language } = useEdition();
  if (typeof block === 'string') return <p>{block}</p>;
  switch (block.kind) {
    case 'topic':
      return (
        <div class="topic">
          <h3>{block.title}</h3>
          <Blocks blocks={block.blocks} />
        </div>
      );
    case 'steps':
    case 'list':
      return <PointList {...block} />;
    case 'note':
      return (
        <p class="note">
          <PointText {...block} />
        </p>
      );
    case 'figure':
      return <FigureBlock figure={block} />;
    case 'table':
      return <TableBlock table={block} />;
    case 'game-link':
      return (
        <a class="game-link" href={gameAddress(language, block.query)}>
          <Icon name="play" />
          {block.text}
        </a>
      );
  }
}
