import type { JSX } from 'preact';
import type { List, Point } from '../../wording/guide/page.ts';

export function PointText({ lead, text }: Point): JSX.Element {
  return (
    <>
      {lead !== undefined && <strong>{lead}</strong>} {text}
    </>
  );
}

export function PointList({ kind, items }: List): JSX.Element {
  const Tag = kind === 'steps' ? 'ol' : 'ul';
  return (
    <Tag class={kind}>
      {items.map((item) => (
        <li>
          <PointText {...item} />
        </li>
      ))}
    </Tag>
  );
}
